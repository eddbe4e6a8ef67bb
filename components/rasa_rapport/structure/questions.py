"""Whether a sentence asks something, with or without its question mark."""

from spacy.tokens import Doc


def is_question(doc: Doc) -> bool:
    if "?" in doc.text or "¿" in doc.text:
        return True
    opening = [token for token in doc if token.pos_ not in ("INTJ", "CCONJ", "PUNCT")][:2]
    if len(opening) < 2:
        return False
    first, second = opening
    has_question_word = first.tag_.startswith("W") or "Int" in first.morph.get("PronType")
    return has_question_word or (first.pos_ == "AUX" and second.pos_ in ("PRON", "DET"))
