version: v2
clean: true
inputs:
  - directory: proto
managed:
  enabled: true
  disable:
    - path: google
    - path: buf
  override:
    - file_option: go_package_prefix
      value: github.com/flashdraw/flashdraw/pkg/proto
plugins:
  - local: bin/tools/protoc-gen-go
    out: pkg/proto
    opt: paths=source_relative
  - local: bin/tools/protoc-gen-go-grpc
    out: pkg/proto
    opt: paths=source_relative
  - local: bin/tools/protoc-gen-grpc-gateway
    out: pkg/proto
    opt: paths=source_relative
  - local: bin/tools/protoc-gen-openapiv2
    out: services/gateway/openapi
    strategy: all
    opt:
      - allow_merge=true
      - merge_file_name=flashdraw
      - openapi_configuration=proto/openapi.yaml
      - openapi_naming_strategy=simple
      - omit_enum_default_value=true
      - simple_operation_ids=true
      - proto3_optional_nullable=true
      - disable_service_tags=true
