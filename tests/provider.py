"""A model provider on loopback, in the OpenAI, Anthropic and Gemini protocols. It calls tools and fails on demand."""

import json
import threading
import time
import zlib
from collections.abc import Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODELS = {"openai": "gpt-5.5", "anthropic": "claude-opus-4-7", "gemini": "gemini/gemini-3.1-pro-preview"}
KEY = "sk-loopback-0123456789abcdef"
KEYS = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), KEY)
_FINISH = {
    "openai": {"stop": "stop", "length": "length", "refusal": "content_filter"},
    "anthropic": {"stop": "end_turn", "length": "max_tokens", "refusal": "refusal"},
    "gemini": {"stop": "STOP", "length": "MAX_TOKENS", "refusal": "SAFETY", "malformed": "MALFORMED_FUNCTION_CALL"},
}


@dataclass
class Request:
    protocol: str
    body: dict
    texts: list[str]
    at: float = field(default_factory=time.monotonic)

    @property
    def prompt(self):
        return "\n".join(self.texts)

    @property
    def turns(self):
        """The messages, or what the protocol has in their place."""
        return next(self.body[name] for name in ("messages", "contents", "input") if name in self.body)

    @property
    def results(self):
        """What the tools gave, in order."""
        parts = [part for turn in self.turns for part in _parts(turn)]
        return ["".join(_texts(given)) for part in parts if (given := _result(part))]


def _parts(turn):
    parts = turn.get("parts") or turn.get("content")
    return parts if isinstance(parts, list) and turn.get("role") != "tool" else [turn]


def _result(part):
    if part.get("role") == "tool" or part.get("type") in ("tool_result", "function_call_output"):
        return part.get("content") or part["output"]
    return (part.get("function_response") or part.get("functionResponse") or {}).get("response")


@dataclass
class Says:
    """`calls` are (tool, arguments), and OpenAI's arguments may be any text. `signature` signs some reasoning."""

    text: str = ""
    finish: str = "stop"
    input_tokens: int | None = None
    output_tokens: int = 100
    cached_tokens: int = 0
    calls: Sequence = ()
    signature: str | None = None


@dataclass
class Fails:
    status: int
    message: str = "Something went wrong."
    headers: dict = field(default_factory=dict)


@dataclass
class Raw:
    """Bytes with status 200, after a wait."""

    data: bytes
    after: float = 0


def _texts(value):
    if isinstance(value, str):
        return [value]
    if isinstance(value, list):
        return [text for each in value for text in _texts(each)]
    names = ("system", "system_instruction", "systemInstruction", "messages", "contents", "content", "parts", "text")
    names += ("instructions", "input", "output", "function_response", "functionResponse", "response")
    return [text for name in names if value.get(name) for text in _texts(value[name])]


def _function(name, arguments):
    return {"name": name, "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments)}


def _responded(request, says, calls, read):
    """OpenAI's Responses API, which litellm takes when a model both reasons and calls tools."""
    thought = {"type": "reasoning", "id": f"rs_{len(request.turns)}", "summary": []}
    output = [thought | {"encrypted_content": says.signature}] * bool(says.signature)
    text = [{"type": "output_text", "text": says.text, "annotations": []}]
    message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": text}
    output += [message] * bool(says.text)
    output += [{"type": "function_call", "id": f"fc_{key}", "call_id": key, **_function(*calls[key])} for key in calls]
    usage = {"input_tokens": read, "output_tokens": says.output_tokens, "total_tokens": read + says.output_tokens}
    head = {"id": "resp_1", "object": "response", "created_at": 1, "model": request.body["model"]}
    return head | {"status": "completed", "output": output, "usage": usage}


def _said(request, says):
    sent = [*request.texts, json.dumps(request.body["tools"]) if "tools" in request.body else ""]
    read = sum(map(len, sent)) // 3 if says.input_tokens is None else says.input_tokens
    calls = {f"call_{len(request.turns)}_{n}": call for n, call in enumerate(says.calls)}
    if request.protocol == "responses":
        return _responded(request, says, calls, read)
    wrote, cached, finish = says.output_tokens, says.cached_tokens, _FINISH[request.protocol][says.finish]
    finish = {"end_turn": "tool_use", "stop": "tool_calls"}.get(finish, finish) if calls else finish
    if request.protocol == "anthropic":
        usage = {"input_tokens": read - cached, "cache_read_input_tokens": cached, "output_tokens": wrote}
        content = [{"type": "thinking", "thinking": "Hm.", "signature": says.signature}] * bool(says.signature)
        content += [{"type": "text", "text": says.text}] * bool(says.text)
        content += [{"type": "tool_use", "id": key, "name": name, "input": args} for key, (name, args) in calls.items()]
        head = {"id": "msg_1", "type": "message", "role": "assistant", "model": request.body["model"]}
        return head | {"content": content, "stop_reason": finish, "usage": usage}
    if request.protocol == "gemini":
        usage = {"promptTokenCount": read, "candidatesTokenCount": wrote, "totalTokenCount": read + wrote}
        parts = [{"functionCall": {"name": name, "args": args}} for name, args in says.calls]
        if parts and says.signature:
            parts[0]["thoughtSignature"] = says.signature
        parts = [{"text": says.text}] * bool(says.text or not parts) + parts
        content = {} if says.finish == "malformed" else {"content": {"role": "model", "parts": parts}}
        candidate = content | {"finishReason": finish}
        return {"candidates": [candidate], "usageMetadata": usage | {"cachedContentTokenCount": cached}}
    usage = {"prompt_tokens": read, "completion_tokens": wrote, "total_tokens": read + wrote}
    message = {"role": "assistant", "content": says.text}
    if calls:
        listed = [{"id": key, "type": "function", "function": _function(*call)} for key, call in calls.items()]
        message |= {"content": says.text or None, "tool_calls": listed}
    choice = {"index": 0, "message": message, "finish_reason": finish}
    head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": request.body["model"]}
    return head | {"choices": [choice], "usage": usage | {"prompt_tokens_details": {"cached_tokens": cached}}}


def _embedded(body):
    """Counts of hashed words, so that texts with the same words lie close."""
    data = []
    for index, text in enumerate(body["input"]):
        vector = [0.0] * 512
        for word in set(text.lower().split()):
            vector[zlib.crc32(word.encode()) % 512] += 1
        data.append({"object": "embedding", "index": index, "embedding": vector})
    tokens = sum(map(len, body["input"])) // 4
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return {"object": "list", "model": body["model"], "data": data, "usage": usage}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError, json.JSONDecodeError):  # the client timed out, or was killed
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path.endswith("/embeddings"):
            self.server.embedded += body["input"]
            return self._send(200, _embedded(body))
        protocol = "gemini" if "generateContent" in self.path else "anthropic" if "/messages" in self.path else "openai"
        request = Request("responses" if self.path.endswith("/responses") else protocol, body, _texts(body))
        if self.server.remembers:
            self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, Raw):
            time.sleep(reply.after)
            return self._send(200, reply.data)
        if isinstance(reply, Fails):
            error = {"type": "error", "error": {"type": "error", "code": reply.status, "message": reply.message}}
            return self._send(reply.status, error, reply.headers)
        return self._send(200, _said(request, Says(reply) if isinstance(reply, str) else reply))

    def _send(self, status, content, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


@contextmanager
def provider(script=lambda request: '{"answer": "none", "evidence": []}', remembers=True):
    """`script` turns a Request into text, Says, Fails or Raw, and can be replaced while the server runs."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.script, server.remembers, server.requests, server.embedded = script, remembers, [], []
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
