# Any image with Python 3.11 or later, and its venv module.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
COPY pyproject.toml README.md LICENSE constraints.txt /source/
COPY server /source/server
COPY sdk /source/sdk
RUN python3 -m venv /opt/parlour \
    && /opt/parlour/bin/pip install --no-cache-dir --disable-pip-version-check \
        --constraint /source/constraints.txt /source '/source/sdk[bots]'

FROM ${BASE}
COPY --from=build /opt/parlour /opt/parlour
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_HOST=0.0.0.0 PARLOUR_DATA=/data HF_HOME=/data/huggingface
# With no Redis, the server starts only if /data is a named volume or a folder of the host.
ENV PARLOUR_REQUIRE_VOLUME=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s CMD ["python", "-c", "import http.client, os; port = os.getenv('PARLOUR_PORT') or os.getenv('PORT') or 8000; server = http.client.HTTPConnection('127.0.0.1', int(port), timeout=4); server.request('GET', '/healthz'); raise SystemExit(server.getresponse().status != 200)"]
CMD ["parlour", "serve"]
