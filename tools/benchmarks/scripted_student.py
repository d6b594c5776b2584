"""A student on a JupyterHub, acted by a script that sends what the browser would send."""

import json
import time
from uuid import uuid4

import requests
import websocket

PATIENCE_SECONDS = 600


class Student:
    def __init__(self, hub_url: str, name: str, password: str) -> None:
        self.name, self.url = name, f"{hub_url}user/{name}/"
        self.web = requests.Session()
        self.web.get(f"{hub_url}hub/login")
        form = {"username": name, "password": password, "_xsrf": self.web.cookies["_xsrf"]}
        self.web.post(f"{hub_url}hub/login", data=form).raise_for_status()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.web.get(f"{hub_url}hub/").url.startswith(self.url):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The server of {name} did not start.")
            time.sleep(1)

    def api(self, method: str, path: str, **body: object) -> dict:
        headers = {"X-XSRFToken": self.web.cookies.get("_xsrf", path=f"/user/{self.name}/")}
        reply = self.web.request(
            method, f"{self.url}api/{path}", json=body or None, headers=headers
        )
        reply.raise_for_status()
        return reply.json() if reply.content else {}

    def run(self, cells: list[str]) -> None:
        """Run the cells in a new kernel, and keep hold of the last whole-number slider."""
        self.kernel = self.api("POST", "kernels", name="python3")["id"]
        cookies = self.web.prepare_request(requests.Request("GET", self.url)).headers["Cookie"]
        xsrf = self.web.cookies.get("_xsrf", path=f"/user/{self.name}/")
        address = f"ws{self.url[4:]}api/kernels/{self.kernel}/channels?_xsrf={xsrf}"
        self.socket = websocket.create_connection(address, PATIENCE_SECONDS, cookie=cookies)
        replies = [
            reply
            for code in cells
            for reply in self._ask("execute_request", {"code": code, "silent": False})
        ]
        opened = [reply["content"] for reply in replies if reply["msg_type"] == "comm_open"]
        *_, self.slider = (
            c for c in opened if c["data"]["state"]["_model_name"] == "IntSliderModel"
        )

    def move_slider(self, moves: int) -> int:
        """Sweep the slider, and return the bytes that came back."""
        state, received = self.slider["data"]["state"], 0
        span = state["max"] - state["min"] + 1
        for _ in range(moves):
            state["value"] = state["min"] + (state["value"] - state["min"] + 1) % span
            update = {"method": "update", "state": {"value": state["value"]}, "buffer_paths": []}
            content = {"comm_id": self.slider["comm_id"], "data": update}
            replies = json.dumps(self._ask("comm_msg", content))
            if "<svg" not in replies and "image/png" not in replies:
                raise RuntimeError(f"A move by {self.name} drew nothing: {replies}")
            received += len(replies)
        return received

    def shut_kernel(self) -> None:
        self.socket.close()
        self.api("DELETE", f"kernels/{self.kernel}")

    def _ask(self, kind: str, content: dict) -> list[dict]:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.name, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell"}))
        replies = []
        while True:
            reply = json.loads(self.socket.recv())
            if reply["msg_type"] == "error" or reply["content"].get("name") == "stderr":
                raise RuntimeError(f"{self.name} met an error: {reply['content']}")
            if reply["parent_header"].get("msg_id") == header["msg_id"]:
                if reply["content"].get("execution_state") == "idle":
                    return replies
                replies.append(reply)
