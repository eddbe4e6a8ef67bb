"""Short names for texts, so that no user's text or id is part of a Redis key."""

from hashlib import sha256


def digest(text: str, length: int = 32) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def sender_digest(sender_id: str) -> str:
    return digest(sender_id, 24)
