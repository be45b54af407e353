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
            text/event-stream:
              schema: {$ref: '#/components/schemas/Stream'}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
        '503': {description: The server has no free connection.}
  /v1/say:
    post:
      operationId: say
      summary: Take a line just as the door does, with its commands, numbers and notes
      description: With neither a line nor a topic, the reply is the greeting.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Who'
              unevaluatedProperties: false
              properties:
                line: {type: string}
                topic: {type: string, description: The id of a topic that the caller clicked.}
      responses:
        '200':
          description: What to show, in the order of these properties.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Stream'}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
        '503': {description: The server has no free connection.}
  /v1/topics:
    get:
      operationId: topics
      summary: List what a caller can ask about
      parameters:
        - {name: filter, in: query, schema: {type: string}, description: Only those with this in their title or group.}
        - {name: level, in: query, schema: {type: integer, minimum: 0}}
        - {name: caller, in: query, schema: {type: string}}
        - {name: dialect, in: query, schema: {$ref: '#/components/schemas/Dialect'}}
      responses:
        '200':
          description: The topics.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [topics]
                properties:
                  topics: {type: array, items: {$ref: '#/components/schemas/Topic'}}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
        '503': {description: The server has no free connection.}
  /v1/notes:
    post:
      operationId: leaveNote
      summary: Leave a note for the sysop
      description: If the conversation's last question got no good answer, it goes with the note.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Who'
              unevaluatedProperties: false
              properties:
                text: {type: string, description: More than 500 characters are refused.}
      responses:
        '200':
          description: The note is on the disk.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [text, conversation]
                properties:
                  text: {type: string, description: What to tell the caller.}
                  ticket: {type: string, description: 'Finds the reply. It is given unless the token vouches for the caller.'}
                  warning: {type: string}
                  conversation: {type: string}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
        '503': {description: The server has no free connection.}
  /v1/replies:
    post:
      operationId: replies
      summary: Find a ticket's note, or with the token a caller's notes that have replies they have not seen
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Who'
              unevaluatedProperties: false
              anyOf: [{required: [ticket]}, {required: [caller]}, {required: [caller_id]}]
              properties:
                ticket: {type: string}
                mark_seen: {type: boolean, default: false, description: 'These replies are not to be listed again, nor shown in the door.'}
      responses:
        '200':
          description: The notes.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [notes]
                properties:
                  notes: {type: array, items: {$ref: '#/components/schemas/Note'}}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
        '503': {description: The server has no free connection.}
  /v1/feedback:
    post:
      operationId: feedback
      summary: Say whether a conversation's last answer helped
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Who'
              unevaluatedProperties: false
              required: [conversation, helpful]
              properties:
                helpful: {type: boolean}
      responses:
        '200':
          description: What to tell the caller. If it did not help, the sysop is told, and the next best topics are suggested.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Answer'}
        '4XX': {$ref: '#/components/responses/Error'}
        '500': {$ref: '#/components/responses/Error'}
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
      description: >-
        400: the request is not of its form. 401: the token is missing or wrong. 403: it needs the token, or the board takes
        no notes. 404: there is no such character, ticket or conversation. 413: the body is larger than 16 KiB.
        429: this caller asks too often, and Retry-After gives the wait. 500: the board's files or records cannot be used.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: {type: string}
              retry_after: {type: integer, description: Seconds.}
  schemas:
    Dialect:
      enum: [plain, pipe, synchronet]
      default: plain
      description: The markup that the host expands. Its codes are broken, so that they show as text.
    Who:
      type: object
      properties:
        caller: {type: string, description: 'The caller''s handle, for the rate limit and the sysop''s records.'}
        caller_id: {type: [string, integer], minimum: 0, description: 'The caller''s number, as in the door''s drop file, so that replies reach them in both.'}
        level: {type: integer, minimum: 0, default: 0, description: The caller's access level. Above 0 it needs the token.}
        character: {type: string, description: 'One of the board''s other characters, to talk to in place of the server''s own.'}
        conversation: {type: string, description: 'That of the last response to this caller, level and character. Without it, a new one begins.'}
        dialect: {$ref: '#/components/schemas/Dialect'}
    Question:
      $ref: '#/components/schemas/Who'
      unevaluatedProperties: false
      anyOf: [{required: [question]}, {required: [topic]}]
      properties:
        question: {type: string, description: The caller's words. They are cut to 500 characters.}
        topic: {type: string, minLength: 1, description: The id of a topic that the caller picked.}
    Stream:
      type: string
      description: >-
        Sent if the request accepts text/event-stream. Free talk comes first as events named text, each with {"text": "..."}
        and some whole words, to be joined by spaces. The last event is named answer, and has the usual JSON.
    Topic:
      type: object
      additionalProperties: false
      required: [id, title]
      properties:
        id: {type: string}
        title: {type: string}
        group: {type: string}
    Note:
      type: object
      additionalProperties: false
      required: [at, text, reply, closed]
      properties:
        at: {type: string, format: date-time}
        text: {type: string}
        reply: {type: string, description: Empty until the sysop has replied.}
        closed: {type: boolean}
    Reply:
      type: object
      additionalProperties: false
      required: [speaker, text, parts, answered, commands, topics, wants_note, ends, conversation]
      properties:
        speaker: {type: string}
        text: {type: string}
        parts:
          type: array
          description: The text in stretches. The door highlights directions, such as keys and addresses.
          items:
            type: object
            required: [text, direction]
            properties:
              text: {type: string}
              direction: {type: boolean}
        warning: {type: string}
        answered: {type: array, items: {$ref: '#/components/schemas/Note'}}
        commands:
          type: array
          items:
            type: object
            required: [name, purpose]
            properties:
              name: {type: string}
              purpose: {type: string}
        lead: {type: string}
        topics: {type: array, description: Number them from 1., items: {$ref: '#/components/schemas/Topic'}}
        hint: {type: string}
        wants_note: {type: boolean, description: The next line is taken as a note.}
        ends: {type: boolean, description: The caller has left.}
        conversation: {type: string}
    Answer:
      type: object
      additionalProperties: false
      required: [question, text, kind, facts, suggestions, likely, problems, conversation]
      properties:
        question: {type: string, description: The question as it was read.}
        text: {type: string, description: What to show the caller.}
        kind:
          enum: [phrased, verbatim, deflected, unknown, free, riddle, reward]
          description: Only the other characters give the last three. Nothing has checked a free answer.
        likely: {type: boolean, description: 'The text asks whether the first suggestion is meant. On a yes, send its id as the topic, with the same question.'}
        conversation: {type: string, description: 'A secret to send with the caller''s next line.'}
        more: {type: string, description: 'The id of the fact that goes on from this one. Send it as the topic, or ask "more".'}
        preface: {type: string, description: 'To be shown before the text, when a follow-up gets the same fact again.'}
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
          items: {$ref: '#/components/schemas/Topic'}
        problems:
          type: array
          description: Why the model's reply was rejected. These texts are unchecked; do not show them to callers.
          items:
            type: object
            required: [rule, text]
            properties:
              rule: {type: string}
              text: {type: string}
