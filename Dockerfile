ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/kalooki UV_PYTHON_DOWNLOADS=never UV_LINK_MODE=copy
WORKDIR /source
COPY . .
RUN scripts/uv sync --frozen --no-dev --no-editable --extra postgres
# "generic" is any processor of this architecture. The kernels are loaded only under that same name.
ENV KALOOKI_CACHE=/opt/kalooki/cache NUMBA_CPU_NAME=generic
RUN /opt/kalooki/bin/python -c "from kalooki.players import warm_up; warm_up('review')"

FROM ${BASE}
COPY --from=build /opt/kalooki /opt/kalooki
RUN useradd --uid 8040 --no-create-home kalooki && install -d -o kalooki -m 700 /data
ENV PATH=/opt/kalooki/bin:$PATH \
    KALOOKI_CACHE=/opt/kalooki/cache \
    NUMBA_CPU_NAME=generic \
    KALOOKI_DATABASE=/data/kalooki.sqlite \
    KALOOKI_HOST=0.0.0.0 \
    KALOOKI_PRIVATE=true
USER 8040
VOLUME /data
EXPOSE 8040
HEALTHCHECK --interval=30s --start-period=30s \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8040, timeout=9); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["kalooki"]
CMD ["serve"]
