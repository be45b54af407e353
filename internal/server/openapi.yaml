openapi: 3.1.0
info:
  title: master
  description: The help character of a bulletin board.
  version: "1"
  license: {name: MIT, identifier: MIT}
security: [{}, {token: []}]
paths:
  /v1/ask:
    post:
      operationId: ask
      summary: Answer a caller's question
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Question'}
      responses:
        '200':
          description: The answer. A model that is away or wrong is no error; the fact comes as written.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Answer'}
        '400': {$ref: '#/components/responses/Error', description: The body is not a question.}
        '401': {$ref: '#/components/responses/Error', description: The token is missing or wrong.}
        '403': {$ref: '#/components/responses/Error', description: A level or a host name was given to a server with no token.}
        '404': {$ref: '#/components/responses/Error', description: The board has no such character.}
        '413': {$ref: '#/components/responses/Error', description: The body is larger than 16 KiB.}
        '429': {$ref: '#/components/responses/Error', description: This caller asks too often. Retry-After gives the wait.}
        '503': {description: The server has no free connection.}
  /health:
    get:
      operationId: health
      summary: Say that the server is up. Also at /healthz.
      security: []
      responses:
        '200': {description: It is.}
  /metrics:
    get:
      operationId: metrics
      summary: Counters in Prometheus's text format
      responses:
        '200': {description: The counters.}
        '401': {$ref: '#/components/responses/Error', description: The token is missing or wrong.}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The value of MASTER_HTTP_TOKEN. It is needed whenever the server has one.
  responses:
    Error:
      description: What was wrong.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: {type: string}
  schemas:
    Question:
      type: object
      additionalProperties: false
      anyOf: [{required: [question]}, {required: [topic]}]
      properties:
        question: {type: string, description: The caller's words. They are cut to 500 characters.}
        topic: {type: string, minLength: 1, description: The id of a suggestion that the caller picked.}
        caller: {type: string, description: 'The caller''s handle, for the rate limit and the sysop''s records.'}
        level: {type: integer, minimum: 0, default: 0, description: The caller's access level. Above 0 it needs the token.}
        character: {type: string, description: 'One of the board''s other characters, to talk to in place of the server''s own.'}
        conversation: {type: string, description: 'The conversation of the last answer to this caller, so that follow-ups are understood. Without it, a new one begins.'}
        dialect:
          enum: [plain, pipe, synchronet]
          default: plain
          description: The markup that the host expands. Its codes are broken, so that they show as text.
    Answer:
      type: object
      required: [question, text, kind, facts, suggestions, likely, problems, conversation]
      properties:
        question: {type: string, description: The question as it was read.}
        text: {type: string, description: What to show the caller.}
        kind:
          enum: [phrased, verbatim, deflected, unknown, free, riddle, reward]
          description: Only the other characters give the last three. Nothing has checked a free answer.
        likely: {type: boolean, description: 'The text asks whether the first suggestion is meant. On a yes, send its id as the topic, with the same question.'}
        conversation: {type: string, description: 'A secret to send with the caller''s next line.'}
        read_as: {type: string, description: 'For a follow-up: the question with what it left out.'}
        small_talk:
          enum: [greeting, thanks, ok, sorry, how_are_you, who, bot, goodbye, human, wrong, language]
          description: The kind of small talk that the line was. After goodbye, end the call.
        rejected:
          type: object
          description: The answer that the caller has just called wrong. The suggestions are the next best topics.
          required: [question, fact]
          properties:
            question: {type: string}
            fact: {type: string}
        warning: {type: string, description: Show this too. What looked like a password was blanked out.}
        facts:
          type: array
          maxItems: 2
          items:
            type: object
            required: [id, title, text, score]
            properties:
              id: {type: string}
              title: {type: string}
              text: {type: string}
              score: {type: number, minimum: 0, maximum: 1}
        suggestions:
          type: array
          maxItems: 3
          items:
            type: object
            required: [id, title]
            properties:
              id: {type: string}
              title: {type: string}
        problems:
          type: array
          description: Why the model's reply was rejected. These texts are unchecked; do not show them to callers.
          items:
            type: object
            required: [rule, text]
            properties:
              rule: {type: string}
              text: {type: string}
