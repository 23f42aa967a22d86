---
openapi: 3.1.0
paths:
  /v1/rpsls/round:
    post:
      operationId: round
      summary: Who wins one round
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoundAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: "A raw body, such as `Spock paper`, is answered as text/plain."
      parameters:
      - in: query
        name: player1
        description: "A gesture in English or Dutch, in any letter case, or its emoji;\
          \ or one of gestures"
        schema:
          type: string
      - in: query
        name: player2
        description: "A gesture in English or Dutch, in any letter case, or its emoji;\
          \ or one of gestures"
        schema:
          type: string
      - in: query
        name: gestures
        description: "The gestures of the game: an odd number of names, 3 to 101.\
          \ Known ones follow the ten rules; any other list is a circle in which each\
          \ beats the half that follow it"
        explode: false
        schema:
          type: array
          items:
            type: string
      - in: query
        name: lang
        description: "The language of the answer. Without it, Dutch when the request\
          \ has a Dutch gesture and no English one"
        schema:
          type: string
          enum:
          - en
          - nl
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoundRequest"
            example:
              player1: Spock
              player2: paper
  /v1/rpsls/match:
    post:
      operationId: match
      summary: Who wins a match of several rounds
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: firstTo
        description: "How many won rounds take the match, by default 1"
        schema:
          type: integer
          format: int32
          minimum: 1
      - in: query
        name: gestures
        description: "The gestures of the game: an odd number of names, 3 to 101.\
          \ Known ones follow the ten rules; any other list is a circle in which each\
          \ beats the half that follow it"
        explode: false
        schema:
          type: array
          items:
            type: string
      - in: query
        name: lang
        description: "The language of the answer. Without it, Dutch when the request\
          \ has a Dutch gesture and no English one"
        schema:
          type: string
          enum:
          - en
          - nl
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchRequest"
            example:
              rounds:
              - player1: rock
                player2: lizard
              firstTo: 2
  /v1/rpsls/play:
    post:
      operationId: play
      summary: One round against a random gesture
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoundAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: player1
        description: "A gesture in English or Dutch, in any letter case, or its emoji;\
          \ or one of gestures"
        schema:
          type: string
      - in: query
        name: gestures
        description: "The gestures of the game: an odd number of names, 3 to 101.\
          \ Known ones follow the ten rules; any other list is a circle in which each\
          \ beats the half that follow it"
        explode: false
        schema:
          type: array
          items:
            type: string
      - in: query
        name: lang
        description: "The language of the answer. Without it, Dutch when the request\
          \ has a Dutch gesture and no English one"
        schema:
          type: string
          enum:
          - en
          - nl
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayRequest"
            example:
              player1: rock
              gestures:
              - rock
              - paper
              - scissors
  /v1/rpsls/rules:
    post:
      operationId: rules
      summary: "The gestures, and which beats which"
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: gestures
        description: "The gestures of the game: an odd number of names, 3 to 101.\
          \ Known ones follow the ten rules; any other list is a circle in which each\
          \ beats the half that follow it"
        explode: false
        schema:
          type: array
          items:
            type: string
      - in: query
        name: lang
        description: "The language of the answer. Without it, Dutch when the request\
          \ has a Dutch gesture and no English one"
        schema:
          type: string
          enum:
          - en
          - nl
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RulesRequest"
            example:
              lang: nl
    get:
      operationId: rulesByGet
      summary: "The gestures, and which beats which"
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: gestures
        description: "The gestures of the game: an odd number of names, 3 to 101.\
          \ Known ones follow the ten rules; any other list is a circle in which each\
          \ beats the half that follow it"
        explode: false
        schema:
          type: array
          items:
            type: string
      - in: query
        name: lang
        description: "The language of the answer. Without it, Dutch when the request\
          \ has a Dutch gesture and no English one"
        schema:
          type: string
          enum:
          - en
          - nl
  /v1/rpsls/batch:
    post:
      operationId: rpslsBatch
      summary: "Several requests in one array, each with its op"
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: "#/components/schemas/RoundAnswer"
                  - $ref: "#/components/schemas/MatchAnswer"
                  - $ref: "#/components/schemas/RulesAnswer"
                  - $ref: "#/components/schemas/Failure"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: The answers come in the same order. A bad item yields an error
        and spoils no other.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                anyOf:
                - $ref: "#/components/schemas/RoundItem"
                - $ref: "#/components/schemas/MatchItem"
                - $ref: "#/components/schemas/PlayItem"
                - $ref: "#/components/schemas/RulesItem"
              maxItems: 10000
            example:
            - op: round
              player1: Spock
              player2: paper
            - op: match
              rounds:
              - player1: rock
                player2: lizard
              firstTo: 2
  /v1/reversi/turn:
    post:
      operationId: turn
      summary: Whose turn it is on a board
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PositionAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: "A raw body, such as `oda ........ ........ ........ ...wb... ...bw...\
        \ ........ ........ ........`, is answered as text/plain."
      parameters:
      - in: query
        name: board
        description: "Eight strings or one. Black is b, x, * or ●, white is w, o or\
          \ ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due; without it, the disc count decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: blackName
        description: "Who plays black, by default black. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      - in: query
        name: whiteName
        description: "Who plays white, by default white. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TurnRequest"
            example:
              board: '......../......../......../..bbb.../...bw.../......../......../........'
  /v1/reversi/replay:
    post:
      operationId: replay
      summary: Plays one game by the rules
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplayAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: board
        description: "Another start, with toMove. Eight strings or one. Black is b,\
          \ x, * or ●, white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: The side that is due on board
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: includeSteps
        description: Whether to answer with the board after each move
        schema:
          type: boolean
      - in: query
        name: blackName
        description: "Who plays black, by default black. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      - in: query
        name: whiteName
        description: "Who plays white, by default white. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReplayRequest"
            example:
              moves: f5d6c3
          text/plain:
            schema:
              type: string
            example: f5d6c3
  /v1/reversi/audit:
    post:
      operationId: audit
      summary: Checks every game in a file
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: text
        description: "A file of transcripts, PGN or GGF"
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AuditRequest"
            example:
              text: |-
                e6f4e3f6g5d6e7f5c5 40-24
                f5d6a1
                f5f6
          text/plain:
            schema:
              type: string
            example: |
              f5d6c3
              f5d6a1
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/reversi/reconstruct:
    post:
      operationId: reconstruct
      summary: "Finds a game that reaches a board, or proves that none does"
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconstructAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: toMove
        description: "Who places the next disc; without it, either side"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: allowPasses
        description: "Whether the game may have passes, by default true"
        schema:
          type: boolean
      - in: query
        name: budgetMs
        description: "How many milliseconds to search, by default 1,000"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 10000
      - in: query
        name: blackName
        description: "Who plays black, by default black. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      - in: query
        name: whiteName
        description: "Who plays white, by default white. Alone, oda or yukiko implies\
          \ the other"
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReconstructRequest"
            example:
              board: '......../......../.......w/...wwww./...www.b/..bbbbbb/.....w.b/....bbb.'
              toMove: white
          text/plain:
            schema:
              type: string
            example: '........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........
              ........'
  /v1/reversi/batch:
    post:
      operationId: reversiBatch
      summary: "Several requests in one array, each with its op"
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: "#/components/schemas/PositionAnswer"
                  - $ref: "#/components/schemas/ReplayAnswer"
                  - $ref: "#/components/schemas/AuditAnswer"
                  - $ref: "#/components/schemas/ReconstructAnswer"
                  - $ref: "#/components/schemas/Failure"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: The answers come in the same order. A bad item yields an error
        and spoils no other.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                anyOf:
                - $ref: "#/components/schemas/TurnItem"
                - $ref: "#/components/schemas/ReplayItem"
                - $ref: "#/components/schemas/AuditItem"
                - $ref: "#/components/schemas/ReconstructItem"
              maxItems: 10000
            example:
            - op: turn
              board: '......../......../......../..bbb.../...bw.../......../......../........'
            - op: replay
              moves: f5d6c3
info:
  title: Referee
  version: "1"
  description: "A judge for rock-paper-scissors-lizard-Spock and Reversi. A body is\
    \ JSON or raw by how it starts, whatever its Content-Type. Every route also takes\
    \ an array of its requests, and answers it as the batch route does."
servers:
- url: /
security:
- {}
- iam: []
tags:
- name: rpsls
  description: "Rock-paper-scissors-lizard-Spock, or any other set of gestures"
- name: reversi
  description: "Reversi (Othello): boards, games and files of games"
components:
  responses:
    Problem:
      description: "A problem, as in RFC 9457"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  securitySchemes:
    iam:
      type: apiKey
      in: header
      name: Authorization
      description: AWS Signature Version 4 for the service execute-api. A stack with
        Access=iam needs it; a public stack and the local server need nothing.
      x-amazon-apigateway-authtype: awsSigv4
  schemas:
    AuditAnswer:
      type: object
      properties:
        format:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
        gameCount:
          type: integer
          format: int32
        faultCount:
          type: integer
          format: int32
        unfinishedCount:
          type: integer
          format: int32
          description: "Legal games that stop early, which are not faults"
        faults:
          type: array
          items:
            $ref: "#/components/schemas/Fault"
          description: "The first 1,000"
        unfinished:
          type: array
          items:
            $ref: "#/components/schemas/Listing"
          description: "The first 1,000"
      required:
      - format
      - gameCount
      - faultCount
      - unfinishedCount
      - faults
      - unfinished
    AuditItem:
      anyOf:
      - type: object
        properties:
          op:
            type: string
            enum:
            - audit
          text:
            type: string
            description: "A file of transcripts, PGN or GGF"
        required:
        - op
        - text
        additionalProperties: false
      - type: object
        properties:
          op:
            type: string
            enum:
            - audit
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR included"
        required:
        - op
        - base64
        additionalProperties: false
    AuditRequest:
      anyOf:
      - type: object
        properties:
          text:
            type: string
            description: "A file of transcripts, PGN or GGF"
        required:
        - text
        additionalProperties: false
      - type: object
        properties:
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR included"
        required:
        - base64
        additionalProperties: false
    Beats:
      type: object
      properties:
        winner:
          type: string
        loser:
          type: string
        rule:
          type: string
          description: The rule as a sentence
      required:
      - winner
      - loser
      - rule
    Failure:
      type: object
      properties:
        error:
          $ref: "#/components/schemas/Problem"
      required:
      - error
    Fault:
      type: object
      properties:
        game:
          type: integer
          format: int32
          description: "Its place in the file, from 1"
        line:
          type:
          - integer
          - "null"
          format: int32
          description: "The line where it starts, in a text file"
        blackName:
          type:
          - string
          - "null"
        whiteName:
          type:
          - string
          - "null"
        code:
          type: string
          enum:
          - illegal-move
          - unreadable
          - wrong-result
        detail:
          type: string
        moveNumber:
          type: integer
          format: int32
          description: "With illegal-move: the discs placed, from 1, this one included"
        move:
          type: string
          description: "With illegal-move: the square, or pass"
        legalMoves:
          type: array
          items:
            type: string
          description: "With illegal-move: what could have been played"
        recorded:
          type: string
          description: "With wrong-result: what the file says"
        actual:
          type: string
          description: "With wrong-result: the score, black first, with empty squares\
            \ given to the winner"
      required:
      - game
      - line
      - blackName
      - whiteName
      - code
      - detail
    Hands:
      type: object
      properties:
        player1:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji; or one of gestures"
        player2:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji; or one of gestures"
        winner:
          anyOf:
          - type: string
            enum:
            - player1
            - player2
            - draw
          - type: "null"
          description: "From an earlier answer; not trusted, since the round is judged\
            \ again"
        verdict:
          type:
          - string
          - "null"
          description: "From an earlier answer; not trusted, since the round is judged\
            \ again"
        rule:
          type:
          - string
          - "null"
          description: "From an earlier answer; not trusted, since the round is judged\
            \ again"
      required:
      - player1
      - player2
      additionalProperties: false
    Listing:
      type: object
      properties:
        game:
          type: integer
          format: int32
          description: "Its place in the file, from 1"
        line:
          type:
          - integer
          - "null"
          format: int32
          description: "The line where it starts, in a text file"
        blackName:
          type:
          - string
          - "null"
        whiteName:
          type:
          - string
          - "null"
      required:
      - game
      - line
      - blackName
      - whiteName
    MatchAnswer:
      type: object
      properties:
        winner:
          anyOf:
          - type: string
            enum:
            - player1
            - player2
            - draw
          - type: "null"
          description: player1 or player2; null while undecided
        score:
          $ref: "#/components/schemas/Tally"
          description: "The rounds that each player won, and the draws"
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/RoundAnswer"
          description: The answer to each round
      required:
      - winner
      - score
      - rounds
    MatchItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - match
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/Hands"
          description: "The rounds so far, in order. Each may be the answer to round\
            \ or play, as it came"
        firstTo:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "How many won rounds take the match, by default 1"
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      required:
      - op
      - rounds
      additionalProperties: false
    MatchRequest:
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/Hands"
          description: "The rounds so far, in order. Each may be the answer to round\
            \ or play, as it came"
        firstTo:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "How many won rounds take the match, by default 1"
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      required:
      - rounds
      additionalProperties: false
    PlayItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - play
        player1:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji; or one of gestures"
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      required:
      - op
      - player1
      additionalProperties: false
    PlayRequest:
      type: object
      properties:
        player1:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji; or one of gestures"
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      required:
      - player1
      additionalProperties: false
    PositionAnswer:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: "Eight rows of ., b and w"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: Who places the next disc; null when the game is over
        next:
          type:
          - string
          - "null"
          description: The name of who plays toMove
        basis:
          anyOf:
          - type: string
            enum:
            - record
            - given
            - only-mover
            - disc-count
          - type: "null"
          description: How toMove is known; disc-count holds only if nobody passed
        passingColor:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: The colour that is due but has no move
        legalMoves:
          type: array
          items:
            type: string
          description: "The moves of toMove, sorted"
        discs:
          $ref: "#/components/schemas/Score"
          description: The discs on the board
        gameOver:
          type: boolean
          description: Whether neither side can move
        winner:
          anyOf:
          - type: string
            enum:
            - black
            - white
            - draw
          - type: "null"
          description: Null until the game is over
        score:
          anyOf:
          - $ref: "#/components/schemas/Score"
          - type: "null"
          description: "The final score, with empty squares given to the winner"
      required:
      - board
      - toMove
      - next
      - basis
      - passingColor
      - legalMoves
      - discs
      - gameOver
      - winner
      - score
    Problem:
      type: object
      properties:
        title:
          type: string
          description: A short name for the code
        status:
          type: integer
          format: int32
          description: The HTTP status
        detail:
          type: string
          description: "What was found, where, and what would be accepted"
        code:
          type: string
          enum:
          - malformed-json
          - unknown-field
          - missing-field
          - invalid-field
          - unknown-operation
          - method-not-allowed
          - too-large
          - unknown-gesture
          - match-already-decided
          - unreadable
          - impossible-board
          - illegal-move
          - internal
          - busy
          description: "Stable: programs may depend on it"
        field:
          type:
          - string
          - "null"
          description: "The field at fault, where there is one"
        moveNumber:
          type: integer
          format: int32
          description: "With illegal-move: the discs placed, from 1, this one included"
        move:
          type: string
          description: "With illegal-move: the square, or pass"
        legalMoves:
          type: array
          items:
            type: string
          description: "With illegal-move: what could have been played"
      required:
      - title
      - status
      - detail
      - code
      - field
    ReconstructAnswer:
      type: object
      properties:
        reachability:
          type: string
          enum:
          - reachable
          - unreachable
          - unknown
          description: unreachable is proved; unknown means that the budget ran out
        moves:
          type:
          - string
          - "null"
          description: "With reachable: a game from the standard start that ends on\
            \ the board"
        passCount:
          type:
          - integer
          - "null"
          format: int32
          description: "With reachable: the passes before the last move"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "With reachable: who places the next disc after that game,\
            \ unless it is over"
        next:
          type:
          - string
          - "null"
          description: The name of who plays toMove
        reason:
          type:
          - string
          - "null"
          description: "With unreachable: the proof, in words"
        otherSide:
          anyOf:
          - type: string
            enum:
            - reachable
            - unreachable
            - unknown
          - type: "null"
          description: "What is settled about the other side being to move: unreachable\
            \ or unknown"
      required:
      - reachability
      - moves
      - passCount
      - toMove
      - next
      - reason
      - otherSide
    ReconstructItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - reconstruct
        board:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          description: "Eight strings or one. Black is b, x, * or ●, white is w, o\
            \ or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "Who places the next disc; without it, either side"
        allowPasses:
          type:
          - boolean
          - "null"
          description: "Whether the game may have passes, by default true"
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search, by default 1,000"
        blackName:
          type:
          - string
          - "null"
          description: "Who plays black, by default black. Alone, oda or yukiko implies\
            \ the other"
        whiteName:
          type:
          - string
          - "null"
          description: "Who plays white, by default white. Alone, oda or yukiko implies\
            \ the other"
      required:
      - op
      - board
      additionalProperties: false
    ReconstructRequest:
      type: object
      properties:
        board:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          description: "Eight strings or one. Black is b, x, * or ●, white is w, o\
            \ or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "Who places the next disc; without it, either side"
        allowPasses:
          type:
          - boolean
          - "null"
          description: "Whether the game may have passes, by default true"
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search, by default 1,000"
        blackName:
          type:
          - string
          - "null"
          description: "Who plays black, by default black. Alone, oda or yukiko implies\
            \ the other"
        whiteName:
          type:
          - string
          - "null"
          description: "Who plays white, by default white. Alone, oda or yukiko implies\
            \ the other"
      required:
      - board
      additionalProperties: false
    ReplayAnswer:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: "Eight rows of ., b and w"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: Who places the next disc; null when the game is over
        next:
          type:
          - string
          - "null"
          description: The name of who plays toMove
        basis:
          anyOf:
          - type: string
            enum:
            - record
            - given
            - only-mover
            - disc-count
          - type: "null"
          description: How toMove is known; disc-count holds only if nobody passed
        passingColor:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: The colour that is due but has no move
        legalMoves:
          type: array
          items:
            type: string
          description: "The moves of toMove, sorted"
        discs:
          $ref: "#/components/schemas/Score"
          description: The discs on the board
        gameOver:
          type: boolean
          description: Whether neither side can move
        winner:
          anyOf:
          - type: string
            enum:
            - black
            - white
            - draw
          - type: "null"
          description: Null until the game is over
        score:
          anyOf:
          - $ref: "#/components/schemas/Score"
          - type: "null"
          description: "The final score, with empty squares given to the winner"
        moves:
          type: string
          description: "The squares played, in lower case, without blanks or passes"
        passCount:
          type: integer
          format: int32
          description: The passes before the last move
        steps:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Step"
          description: Each move; null without includeSteps
      required:
      - board
      - toMove
      - next
      - basis
      - passingColor
      - legalMoves
      - discs
      - gameOver
      - winner
      - score
      - moves
      - passCount
      - steps
    ReplayItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - replay
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "One game as a transcript, PGN or GGF, or an array of squares"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start, with toMove. Eight strings or one. Black is\
            \ b, x, * or ●, white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: The side that is due on board
        includeSteps:
          type:
          - boolean
          - "null"
          description: Whether to answer with the board after each move
        blackName:
          type:
          - string
          - "null"
          description: "Who plays black, by default black. Alone, oda or yukiko implies\
            \ the other"
        whiteName:
          type:
          - string
          - "null"
          description: "Who plays white, by default white. Alone, oda or yukiko implies\
            \ the other"
      required:
      - op
      additionalProperties: false
    ReplayRequest:
      type: object
      properties:
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "One game as a transcript, PGN or GGF, or an array of squares"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start, with toMove. Eight strings or one. Black is\
            \ b, x, * or ●, white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: The side that is due on board
        includeSteps:
          type:
          - boolean
          - "null"
          description: Whether to answer with the board after each move
        blackName:
          type:
          - string
          - "null"
          description: "Who plays black, by default black. Alone, oda or yukiko implies\
            \ the other"
        whiteName:
          type:
          - string
          - "null"
          description: "Who plays white, by default white. Alone, oda or yukiko implies\
            \ the other"
      additionalProperties: false
    RoundAnswer:
      type: object
      properties:
        winner:
          type: string
          enum:
          - player1
          - player2
          - draw
          description: Never translated
        verdict:
          type: string
          description: The puzzle's own output
        rule:
          type:
          - string
          - "null"
          description: The rule that decided the round; null in a draw
        player1:
          type: string
          description: "The gesture, in the language of the answer"
        player2:
          type: string
          description: "The gesture, in the language of the answer"
      required:
      - winner
      - verdict
      - rule
      - player1
      - player2
    RoundItem:
      anyOf:
      - type: object
        properties:
          op:
            type: string
            enum:
            - round
          player1:
            type: string
            description: "A gesture in English or Dutch, in any letter case, or its\
              \ emoji; or one of gestures"
          player2:
            type: string
            description: "A gesture in English or Dutch, in any letter case, or its\
              \ emoji; or one of gestures"
          gestures:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The gestures of the game: an odd number of names, 3 to 101.\
              \ Known ones follow the ten rules; any other list is a circle in which\
              \ each beats the half that follow it"
          lang:
            anyOf:
            - type: string
              enum:
              - en
              - nl
            - type: "null"
            description: "The language of the answer. Without it, Dutch when the request\
              \ has a Dutch gesture and no English one"
        required:
        - op
        - player1
        - player2
        additionalProperties: false
      - type: object
        properties:
          op:
            type: string
            enum:
            - round
          input:
            type: string
            description: "Both gestures as the puzzle writes them, in place of player1\
              \ and player2"
          gestures:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The gestures of the game: an odd number of names, 3 to 101.\
              \ Known ones follow the ten rules; any other list is a circle in which\
              \ each beats the half that follow it"
          lang:
            anyOf:
            - type: string
              enum:
              - en
              - nl
            - type: "null"
            description: "The language of the answer. Without it, Dutch when the request\
              \ has a Dutch gesture and no English one"
        required:
        - op
        - input
        additionalProperties: false
    RoundRequest:
      anyOf:
      - type: object
        properties:
          player1:
            type: string
            description: "A gesture in English or Dutch, in any letter case, or its\
              \ emoji; or one of gestures"
          player2:
            type: string
            description: "A gesture in English or Dutch, in any letter case, or its\
              \ emoji; or one of gestures"
          gestures:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The gestures of the game: an odd number of names, 3 to 101.\
              \ Known ones follow the ten rules; any other list is a circle in which\
              \ each beats the half that follow it"
          lang:
            anyOf:
            - type: string
              enum:
              - en
              - nl
            - type: "null"
            description: "The language of the answer. Without it, Dutch when the request\
              \ has a Dutch gesture and no English one"
        required:
        - player1
        - player2
        additionalProperties: false
      - type: object
        properties:
          input:
            type: string
            description: "Both gestures as the puzzle writes them, in place of player1\
              \ and player2"
          gestures:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The gestures of the game: an odd number of names, 3 to 101.\
              \ Known ones follow the ten rules; any other list is a circle in which\
              \ each beats the half that follow it"
          lang:
            anyOf:
            - type: string
              enum:
              - en
              - nl
            - type: "null"
            description: "The language of the answer. Without it, Dutch when the request\
              \ has a Dutch gesture and no English one"
        required:
        - input
        additionalProperties: false
    RulesAnswer:
      type: object
      properties:
        gestures:
          type: array
          items:
            type: string
          description: The gestures of the game
        rules:
          type: array
          items:
            $ref: "#/components/schemas/Beats"
          description: One rule for each pair of gestures
      required:
      - gestures
      - rules
    RulesItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - rules
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      required:
      - op
      additionalProperties: false
    RulesRequest:
      type: object
      properties:
        gestures:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The gestures of the game: an odd number of names, 3 to 101.\
            \ Known ones follow the ten rules; any other list is a circle in which\
            \ each beats the half that follow it"
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer. Without it, Dutch when the request\
            \ has a Dutch gesture and no English one"
      additionalProperties: false
    Score:
      type: object
      properties:
        black:
          type: integer
          format: int32
        white:
          type: integer
          format: int32
      required:
      - black
      - white
    Step:
      type: object
      properties:
        color:
          type: string
          enum:
          - black
          - white
        move:
          type: string
        flipped:
          type: array
          items:
            type: string
          description: "The discs that it flipped, sorted"
        board:
          type: array
          items:
            type: string
          description: The board after it
      required:
      - color
      - move
      - flipped
      - board
    Tally:
      type: object
      properties:
        player1:
          type: integer
          format: int32
        player2:
          type: integer
          format: int32
        draws:
          type: integer
          format: int32
      required:
      - player1
      - player2
      - draws
    TurnItem:
      anyOf:
      - type: object
        properties:
          op:
            type: string
            enum:
            - turn
          board:
            anyOf:
            - type: string
            - type: array
              items:
                type: string
            description: "Eight strings or one. Black is b, x, * or ●, white is w,\
              \ o or ○, and empty is ., - or _"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          blackName:
            type:
            - string
            - "null"
            description: "Who plays black, by default black. Alone, oda or yukiko\
              \ implies the other"
          whiteName:
            type:
            - string
            - "null"
            description: "Who plays white, by default white. Alone, oda or yukiko\
              \ implies the other"
        required:
        - op
        - board
        additionalProperties: false
      - type: object
        properties:
          op:
            type: string
            enum:
            - turn
          input:
            type: string
            description: "The puzzle's own input, in place of board: oda or yukiko,\
              \ who played black, then the rows"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          blackName:
            type:
            - string
            - "null"
            description: "Who plays black, by default black. Alone, oda or yukiko\
              \ implies the other"
          whiteName:
            type:
            - string
            - "null"
            description: "Who plays white, by default white. Alone, oda or yukiko\
              \ implies the other"
        required:
        - op
        - input
        additionalProperties: false
    TurnRequest:
      anyOf:
      - type: object
        properties:
          board:
            anyOf:
            - type: string
            - type: array
              items:
                type: string
            description: "Eight strings or one. Black is b, x, * or ●, white is w,\
              \ o or ○, and empty is ., - or _"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          blackName:
            type:
            - string
            - "null"
            description: "Who plays black, by default black. Alone, oda or yukiko\
              \ implies the other"
          whiteName:
            type:
            - string
            - "null"
            description: "Who plays white, by default white. Alone, oda or yukiko\
              \ implies the other"
        required:
        - board
        additionalProperties: false
      - type: object
        properties:
          input:
            type: string
            description: "The puzzle's own input, in place of board: oda or yukiko,\
              \ who played black, then the rows"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          blackName:
            type:
            - string
            - "null"
            description: "Who plays black, by default black. Alone, oda or yukiko\
              \ implies the other"
          whiteName:
            type:
            - string
            - "null"
            description: "Who plays white, by default white. Alone, oda or yukiko\
              \ implies the other"
        required:
        - input
        additionalProperties: false
