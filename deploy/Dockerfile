# From the repository's root: docker build -f deploy/Dockerfile -t convergence:0.1.0 .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY api api
COPY workers workers
COPY convergence convergence
RUN python -m venv /opt/convergence \
    && /opt/convergence/bin/pip install --no-cache-dir --constraint constraints.txt '.[notifications]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/convergence /opt/convergence
RUN useradd --uid 10001 --create-home convergence
ENV PATH=/opt/convergence/bin:$PATH
USER 10001
WORKDIR /home/convergence
EXPOSE 8004
ENTRYPOINT ["convergence"]
CMD ["--help"]
