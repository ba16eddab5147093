import asyncio
import time
from itertools import pairwise

from yomiai.web.http import event_stream
from yomiai.web.serving.streams import OpenStreams


def test_a_heartbeat_comes_only_after_silence(monkeypatch):
    monkeypatch.setattr(event_stream, "HEARTBEAT_SECONDS", 0.1)
    written = []

    async def events(wake):
        for number in range(25):
            yield {"number": number}
            await asyncio.sleep(0.01)
        wake.clear()
        await wake.wait()

    async def send(message):
        if message.get("body"):
            written.append((time.monotonic(), message["body"]))

    stream = event_stream.ServerSentEvents(OpenStreams(1, 1), "here", events)
    asyncio.run(asyncio.wait_for(stream({}, asyncio.Event().wait, send), 30))
    silences = [at - before for (before, _), (at, body) in pairwise(written) if body == b":\n\n"]
    assert silences
    assert min(silences) > 0.05
