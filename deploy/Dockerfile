# Build from the top of the checkout: docker build -f deploy/Dockerfile .
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /flashdraw ./cmd/flashdraw

# Alpine brings the public authorities for TLS, and a wget for health checks.
FROM alpine:3.22
COPY --from=build /flashdraw /usr/local/bin/flashdraw
USER 65532:65532
# The defaults are loopback, which nothing outside a container can reach.
ENV FLASHDRAW_LISTEN=:8080 FLASHDRAW_GRPC_LISTEN=:9090 FLASHDRAW_OPS_LISTEN=:9100
EXPOSE 8080 9090 9100
HEALTHCHECK --interval=5s --timeout=2s --start-period=30s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:9100/readyz"]
ENTRYPOINT ["flashdraw"]
CMD ["serve"]
