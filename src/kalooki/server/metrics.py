"""Prometheus metrics. No label has an id or a name."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, InfoMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_LATEST
from prometheus_client.registry import Collector

from kalooki.server.http.context import ServerContext
from kalooki.service.ports import StorageError
from kalooki.store.counting import count_logs, disk_use


class _Gauges(Collector):
    def __init__(self, site: ServerContext) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site = self._site
        yield InfoMetricFamily("kalooki", "The release.", {"version": version("kalooki")})
        backed_up, failure = site.backups.status()
        size = free = None
        logs = GaugeMetricFamily("kalooki_stored", "What is stored.", labels=["kind", "status"])
        with suppress(StorageError, OSError):
            for labels, count in count_logs(site.store.database).items():
                logs.add_metric(labels, count)
            size, free = disk_use(site.store.database)
        yield logs
        for name, meaning, value in (
            ("database_up", "Whether the database can be read.", size is not None),
            ("database_bytes", "The database's size.", size),
            ("disk_free_bytes", "The room beside a SQLite database.", free),
            ("last_backup_timestamp_seconds", "When the last sound backup was made.", backed_up),
            ("backup_failed", "Whether the latest backup failed.", failure is not None),
            ("sockets", "Open pages.", site.limits.all_sockets),
            ("tables_in_memory", "Tables in use.", len(site.service.tables.by_id)),
        ):
            if value is not None:
                yield GaugeMetricFamily(f"kalooki_{name}", meaning, value)


def metrics_app(site: ServerContext) -> web.Application:
    """From now on, the site's requests are timed."""
    registry = CollectorRegistry()
    registry.register(_Gauges(site))
    ProcessCollector(registry=registry)
    seconds = Histogram(
        "kalooki_request_seconds",
        "Requests, and moves over a socket, by route and status.",
        ["route", "status"],
        buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
        registry=registry,
    )
    site.timers.append(lambda route, status, took: seconds.labels(route, status).observe(took))

    async def scrape(request: web.Request) -> web.Response:
        body = await site.service.compute.in_thread(generate_latest, registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", scrape)
    return app
