version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENT_SERVICE, COMMENT_RPC]
      except:
        # The API writes enum values without a prefix.
        - ENUM_VALUE_PREFIX
        # Calls return the resource itself.
        - RPC_REQUEST_RESPONSE_UNIQUE
        - RPC_RESPONSE_STANDARD_NAME
  # Third-party imports, printed by tools/protodeps.
  - path: bin/tools/proto
    lint:
      ignore: [bin/tools/proto]
