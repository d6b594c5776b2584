"""A Jupyter Server extension that clears two hold-ups from an explorer's round trip.

1. The server leaves Nagle's algorithm on for kernel sockets. That holds small messages back for
   about 40 ms, which caps any slider near 20 frames a second.
2. The kernel announces that it is busy with every move, and each time JupyterLab lays out its
   toolbar and fetches a new tab icon. That costs the browser as much as the plot does. The notice
   is held back for explorers' requests, and for no other message.
"""

import asyncio
import re
from collections import deque
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

NOTICEABLE_SECONDS = 0.2  # a drawing that lasts longer than this still shows as busy
EXPLORER_REQUEST = b'"content":{"view":"bayescog-'


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    stock_connection = settings["kernel_websocket_connection_class"]
    if not issubclass(stock_connection, ZMQChannelsWebsocketConnection):
        return  # kernels behind a gateway speak another protocol

    class PromptConnection(stock_connection):  # type: ignore[misc, valid-type]
        held_notice: asyncio.TimerHandle | None = None

        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            self.requests: deque[str] = deque(maxlen=64)  # the ids of explorers' latest
            return super().connect()

        def handle_incoming_message(self, message: str | bytes) -> None:
            start = (message.encode() if isinstance(message, str) else message)[:2000]
            if EXPLORER_REQUEST in start and (found := re.search(rb'"msg_id":"([\w-]+)', start)):
                self.requests.append(found[1].decode())
            super().handle_incoming_message(message)

        def handle_outgoing_message(self, stream: Any, message: list[Any]) -> None:
            send = super().handle_outgoing_message
            _, parts = self.session.feed_identities(message)
            _signature, header, parent, _metadata, content, *_ = parts
            read = self.session.unpack
            if read(header)["msg_type"] == "status":
                self.drop_held_notice()
                from_explorer = read(parent).get("msg_id") in self.requests
                if from_explorer and read(content)["execution_state"] == "busy":
                    later = asyncio.get_running_loop().call_later
                    self.held_notice = later(NOTICEABLE_SECONDS, send, stream, message)
                    return
            send(stream, message)

        def disconnect(self) -> Any:
            self.drop_held_notice()
            return super().disconnect()

        def drop_held_notice(self) -> None:
            if self.held_notice:
                self.held_notice.cancel()

    settings["kernel_websocket_connection_class"] = PromptConnection
