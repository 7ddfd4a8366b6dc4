"""Defines the metrics that Prometheus can scrape."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.reply_seconds = Histogram(
            "mazebot_reply_seconds",
            "From a request's arrival until Telegram has its replies",
            ["command"],
            registry=registry,
        )
        self.waiting_chats = Gauge(
            "mazebot_waiting_chats", "Chats with a request in the inbox", registry=registry
        )
        self._calls = Counter(
            "mazebot_telegram_calls", "Bot API calls", ["method", "status"], registry=registry
        )

    def count_call(self, method: str, status: int) -> None:
        self._calls.labels(method, status).inc()
