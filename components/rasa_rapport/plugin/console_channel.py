"""`rasa_rapport.ConsoleChannel`: the web console, at /webhooks/rapport/."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, UserUttered
from sanic import Blueprint, Request

from rasa_rapport.console.access import TOKEN_FILE, Access, generated_token
from rasa_rapport.console.owner import Owner
from rasa_rapport.console.routes import console_routes
from rasa_rapport.errors import ConfigError, DataError, did_you_mean
from rasa_rapport.plugin.client_data import MAX_THINGS
from rasa_rapport.plugin.component import plain_errors
from rasa_rapport.plugin.explanation import explaining
from rasa_rapport.store.private_server import STATE_FOLDER
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

logger = logging.getLogger(__name__)

OnMessage = Callable[[UserMessage], Awaitable[Any]]


class _Said(BaseModel):
    conversation: str = Field(min_length=1, max_length=64)
    text: str = Field(min_length=1, max_length=MAX_MESSAGE_LENGTH)
    situation: list[dict[str, str]] = Field([], max_items=MAX_THINGS)


class ConsoleChannel(InputChannel):
    def __init__(self, token: object = None) -> None:
        if token is None:
            token = generated_token(Path.cwd())
            logger.info(
                "The console is at /webhooks/rapport/, and its token in %s.",
                Path(STATE_FOLDER, TOKEN_FILE),
            )
        self._access = Access(token)

    @classmethod
    def name(cls) -> str:
        return "rapport"

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> InputChannel:
        with plain_errors():
            if not isinstance(options := credentials or {}, dict):
                raise ConfigError("Under ConsoleChannel, write `token: ...` or nothing.")
            for option in options.keys() - {"token"}:
                hint = did_you_mean(str(option), ["token"])
                raise ConfigError(f"ConsoleChannel has no option '{option}'. {hint}")
            return cls(options.get("token"))

    def blueprint(self, on_new_message: OnMessage) -> Blueprint:
        chat = partial(self._chat, on_new_message)
        return console_routes(self._access, Owner(Path.cwd()), chat, _served_model)

    async def _chat(self, on_message: OnMessage, request: Request, given: dict[str, Any]) -> object:
        said, agent = _Said.parse_obj(given), request.app.ctx.agent
        if not agent.is_ready():
            raise DataError("The bot has no model. Run `rasa train`, and start it again.")
        # The prefix keeps the console out of customers' conversations.
        sender, output = f"console-{said.conversation}", CollectingOutputChannel()
        metadata = {"situation": said.situation} if said.situation else None
        message = UserMessage(said.text, output, sender, None, self.name(), metadata=metadata)
        with explaining() as explanation:
            start = time.perf_counter()
            await on_message(message)
            milliseconds = 1000 * (time.perf_counter() - start)
        parsed, actions = _traces(await agent.tracker_store.retrieve(sender), message)
        return {
            "replies": output.messages,
            "milliseconds": milliseconds,
            "parsed": parsed,
            "actions": actions,
            **explanation.of(parsed),
        }


def _traces(tracker: Any, message: UserMessage) -> tuple[dict[str, Any], list[str]]:
    """The message's parse and the actions that followed, even if a fallback has undone them."""
    actions: list[str] = []
    for event in reversed(tracker.events if tracker else ()):
        if isinstance(event, UserUttered) and event.message_id == message.message_id:
            return event.parse_data, actions
        if isinstance(event, ActionExecuted) and event.action_name != "action_listen":
            actions.insert(0, event.action_name)
    return {}, []


def _served_model(request: Request) -> Path | None:
    """None if it is not on this disk, as when a model server supplied it."""
    if processor := request.app.ctx.agent.processor:
        given = processor.model_path.resolve()
        return next(filter(Path.is_file, (given, given / processor.model_filename)), None)
    return None
