FROM python:3.11-slim AS build
COPY pyproject.toml requirements.lock README.md hatch_build.py /source/
COPY package.json package-lock.json .npmrc /source/
COPY scripts/bundle.js /source/scripts/
COPY scripts/runtime /source/scripts/runtime
COPY src /source/src
RUN python -m venv /opt/yomiai \
    && /opt/yomiai/bin/pip install --no-cache-dir -c /source/requirements.lock /source

FROM python:3.11-slim
COPY --from=build /opt/yomiai /opt/yomiai
RUN useradd --uid 10001 yomiai && install -d -o yomiai -g yomiai /data
COPY deploy/container.sh /container.sh
# YOMIAI_PORT and YOMIAI_DATABASE stay unset, since they would win over a host's PORT and
# DATABASE_URL. A container's own address is of no use in an invitation.
ENV PATH=/opt/yomiai/bin:$PATH \
    XDG_DATA_HOME=/data \
    XDG_CACHE_HOME=/data/cache \
    YOMIAI_HOST=0.0.0.0 \
    YOMIAI_HOME_NETWORK=false
EXPOSE 8000
ENTRYPOINT ["/container.sh"]
CMD ["yomiai", "serve"]
