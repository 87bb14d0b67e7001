"""Gives schemathesis real stories and their tokens. Without them, every request stops at the guard."""

import json
import os
import re
from functools import cache
from typing import Any
from urllib.request import ProxyHandler, build_opener

import schemathesis

Case = schemathesis.Case[Any]
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
tokens: dict[str, str] = {}


def new_story() -> str:
    body = json.dumps({"scenario": "playground", "lang": "en", "seed": 1}).encode()
    with build_opener(ProxyHandler({})).open(f"{os.environ['RECOUNT_URL']}/api/stories", body) as answer:
        story = json.load(answer)
    tokens[story["id"]] = story["token"]
    return str(story["id"])


@cache
def shared_story() -> str:
    return new_story()


@schemathesis.hook
def after_call(context: schemathesis.HookContext, case: Case, response: schemathesis.Response) -> None:
    if case.path == "/api/stories" and response.status_code == 201:
        tokens[response.json()["id"]] = response.json()["token"]


@schemathesis.auth(refresh_interval=None).apply_to(path_regex=r"^/api/stories/\{id\}")
class StoryToken:
    def get(self, case: Case, context: schemathesis.AuthContext) -> str:
        """Swaps a made-up id for a real one. One that is malformed on purpose stays."""
        story = str(case.path_parameters.get("id"))
        if story not in tokens and UUID.fullmatch(story):
            story = case.path_parameters["id"] = new_story() if case.method == "DELETE" else shared_story()
        return tokens.get(story, "none")

    def set(self, case: Case, data: str, context: schemathesis.AuthContext) -> None:
        case.headers["Authorization"] = f"Bearer {data}"
