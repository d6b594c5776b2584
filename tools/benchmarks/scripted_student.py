"""A student on a JupyterHub, acted by a script that sends what the browser would send."""

import json
import time
from uuid import uuid4

import requests
import websocket

PATIENCE_SECONDS = 600


def slider_message(widgets: list[dict], steps: int) -> dict:
    """What the browser sends to put the last slider `steps` along.

    `widgets` holds the content of each comm_open. Nothing else here knows the widgets' protocol.
    """
    if explorers := [w for w in widgets if "opening" in w["data"]["state"]]:
        opening = explorers[-1]["data"]["state"]["opening"]
        *_, slider = (each for each in opening["controls"] if each["kind"] == "slider")
        value = slider["low"] + slider["step"] * (steps % (slider["last"] + 1))
        request = {"purpose": "move", "view": "script", "number": steps, "time": 1000 * time.time()}
        request["values"] = opening["values"] | {slider["name"]: value}
        return {
            "comm_id": explorers[-1]["comm_id"],
            "data": {"method": "custom", "content": request},
        }
    *_, slider = (w for w in widgets if w["data"]["state"]["_model_name"] == "IntSliderModel")
    low, high, value = (slider["data"]["state"][key] for key in ("min", "max", "value"))
    state = {"value": low + (value - low + steps) % (high - low + 1)}
    update = {"method": "update", "state": state, "buffer_paths": []}
    return {"comm_id": slider["comm_id"], "data": update}


class Student:
    def __init__(self, hub_url: str, name: str, password: str) -> None:
        self.name, self.url, self.hub_url = name, f"{hub_url}user/{name}/", hub_url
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

    def hub_api(self, method: str, path: str) -> requests.Response:
        headers = {"X-XSRFToken": self.web.cookies.get("_xsrf", path="/hub/")}
        return self.web.request(method, f"{self.hub_url}hub/api/{path}", headers=headers)

    def run(self, cells: list[str]) -> None:
        """Run the cells in a new kernel, and keep the widgets that they open."""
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
        self.widgets = [reply["content"] for reply in replies if reply["msg_type"] == "comm_open"]

    def move_slider(self, moves: int) -> int:
        """Sweep the slider, and return the bytes that came back."""
        received = 0
        for move in range(1, moves + 1):
            replies = json.dumps(self._ask("comm_msg", slider_message(self.widgets, move)))
            if "<path" not in replies and "image/png" not in replies:
                raise RuntimeError(f"A move by {self.name} drew nothing: {replies}")
            received += len(replies)
        return received

    def shut_kernel(self) -> None:
        self.socket.close()
        self.api("DELETE", f"kernels/{self.kernel}")

    def send(self, kind: str, content: dict) -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.name, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell"}))
        return header["msg_id"]

    def _ask(self, kind: str, content: dict) -> list[dict]:
        asked, replies = self.send(kind, content), []
        while True:
            reply = json.loads(self.socket.recv())
            if reply["msg_type"] == "error" or reply["content"].get("name") == "stderr":
                raise RuntimeError(f"{self.name} met an error: {reply['content']}")
            if reply["parent_header"].get("msg_id") == asked:
                if reply["content"].get("execution_state") == "idle":
                    return replies
                replies.append(reply)
