openapiOptions:
  file:
    - file: flashdraw/account/v1/player.proto
      option:
        info:
          title: flashdraw
          version: v1
          description: Prize draws. Send an API key or an access token as `Authorization Bearer`.
        securityDefinitions:
          security:
            bearer:
              type: TYPE_API_KEY
              in: IN_HEADER
              name: Authorization
        security:
          - securityRequirement:
              bearer: {}
