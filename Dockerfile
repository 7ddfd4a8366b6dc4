FROM python:3.13-slim AS build
WORKDIR /source
RUN python -m venv /opt/mazebot
COPY requirements.txt ./
RUN /opt/mazebot/bin/pip install --no-cache-dir --no-deps --require-hashes --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY rendering rendering
RUN /opt/mazebot/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 mazebot && install --directory --owner mazebot /data
COPY --from=build /opt/mazebot /opt/mazebot
ENV PATH=/opt/mazebot/bin:$PATH \
    DATABASE_URL=sqlite:////data/mazebot.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["mazebot", "health"]
ENTRYPOINT ["mazebot"]
