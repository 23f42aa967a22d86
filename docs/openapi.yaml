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
                anyOf:
                - $ref: "#/components/schemas/RoundAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/RoundAnswer"
                    - $ref: "#/components/schemas/Failure"
                    - type: string
            text/plain:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      parameters:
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
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/RoundRequest"
              - type: array
                items:
                  anyOf:
                  - $ref: "#/components/schemas/RoundRequest"
                  - type: string
                maxItems: 10000
            examples:
              single:
                value:
                  player1: Spock
                  player2: paper
              batch:
                value:
                - player1: Spock
                  player2: paper
          text/plain:
            schema:
              type: string
            example: Spock paper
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
                anyOf:
                - $ref: "#/components/schemas/MatchAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/MatchAnswer"
                    - $ref: "#/components/schemas/Failure"
        default:
          $ref: "#/components/responses/Problem"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/MatchRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/MatchRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  rounds:
                  - player1: rock
                    player2: lizard
                  firstTo: 2
              batch:
                value:
                - rounds:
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
                anyOf:
                - $ref: "#/components/schemas/RoundAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/RoundAnswer"
                    - $ref: "#/components/schemas/Failure"
        default:
          $ref: "#/components/responses/Problem"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/PlayRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/PlayRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  player1: lizard
              batch:
                value:
                - player1: lizard
  /v1/rpsls/rules:
    post:
      operationId: rules
      summary: The gestures and the ten rules
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                anyOf:
                - $ref: "#/components/schemas/RulesAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/RulesAnswer"
                    - $ref: "#/components/schemas/Failure"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: lang
        description: "The language of the answer, by default en"
        schema:
          type: string
          enum:
          - en
          - nl
      requestBody:
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/RulesRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/RulesRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  lang: nl
              batch:
                value:
                - lang: nl
    get:
      operationId: rulesByGet
      summary: The gestures and the ten rules
      tags:
      - rpsls
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesAnswer"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: lang
        description: "The language of the answer, by default en"
        schema:
          type: string
          enum:
          - en
          - nl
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
                anyOf:
                - $ref: "#/components/schemas/PositionAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/PositionAnswer"
                    - $ref: "#/components/schemas/Failure"
                    - type: string
            text/plain:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      parameters:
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
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/TurnRequest"
              - type: array
                items:
                  anyOf:
                  - $ref: "#/components/schemas/TurnRequest"
                  - type: string
                maxItems: 10000
            examples:
              single:
                value:
                  board: '......../......../......../..bbb.../...bw.../......../......../........'
              batch:
                value:
                - board: '......../......../......../..bbb.../...bw.../......../......../........'
          text/plain:
            schema:
              type: string
            example: oda ........ ........ ........ ...wb... ...bw... ........ ........
              ........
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
                anyOf:
                - $ref: "#/components/schemas/ReplayAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/ReplayAnswer"
                    - $ref: "#/components/schemas/Failure"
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
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/ReplayRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/ReplayRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  moves: f5d6c3
              batch:
                value:
                - moves: f5d6c3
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
                anyOf:
                - $ref: "#/components/schemas/AuditAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/AuditAnswer"
                    - $ref: "#/components/schemas/Failure"
        default:
          $ref: "#/components/responses/Problem"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/AuditRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/AuditRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  text: |-
                    e6f4e3f6g5d6e7f5c5 40-24
                    f5d6a1
                    f5f6
              batch:
                value:
                - text: |-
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
                anyOf:
                - $ref: "#/components/schemas/ReconstructAnswer"
                - type: array
                  items:
                    anyOf:
                    - $ref: "#/components/schemas/ReconstructAnswer"
                    - $ref: "#/components/schemas/Failure"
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
        required: false
        content:
          application/json:
            schema:
              anyOf:
              - $ref: "#/components/schemas/ReconstructRequest"
              - type: array
                items:
                  $ref: "#/components/schemas/ReconstructRequest"
                maxItems: 10000
            examples:
              single:
                value:
                  board: '......../......../.......w/...wwww./...www.b/..bbbbbb/.....w.b/....bbb.'
                  toMove: white
              batch:
                value:
                - board: '......../......../.......w/...wwww./...www.b/..bbbbbb/.....w.b/....bbb.'
                  toMove: white
          text/plain:
            schema:
              type: string
            example: '........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........
              ........'
info:
  title: Referee
  version: "1"
  description: "A judge for rock-paper-scissors-lizard-Spock and Reversi. A body is\
    \ JSON or raw by how it starts, whatever its Content-Type. A JSON array is a batch."
servers:
- url: /
components:
  responses:
    Problem:
      description: "A problem, as in RFC 9457"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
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
          minimum: 0
        faultCount:
          type: integer
          format: int32
          minimum: 0
        unfinishedCount:
          type: integer
          format: int32
          minimum: 0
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
    AuditRequest:
      type: object
      properties:
        text:
          type:
          - string
          - "null"
          description: "A file of transcripts, PGN or GGF"
        base64:
          type:
          - string
          - "null"
          contentEncoding: base64
          description: "The bytes of a file in any format, WTHOR included"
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
          minimum: 0
          description: "Its place in the file, from 1"
        line:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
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
          minimum: 0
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
            \ emoji"
        player2:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji"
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
          minimum: 0
          description: "Its place in the file, from 1"
        line:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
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
    MatchRequest:
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/Hands"
          description: "The rounds so far, in order"
        firstTo:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "How many won rounds take the match, by default 1"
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
    PlayRequest:
      type: object
      properties:
        player1:
          type: string
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji"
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
          minimum: 0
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
          minimum: 0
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
          minimum: 0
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
          minimum: 0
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
          description: The problem's own output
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
    RoundRequest:
      type: object
      properties:
        player1:
          type:
          - string
          - "null"
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji"
        player2:
          type:
          - string
          - "null"
          description: "A gesture in English or Dutch, in any letter case, or its\
            \ emoji"
        input:
          type:
          - string
          - "null"
          description: "Both gestures as the problem writes them, in place of player1\
            \ and player2"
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
    RulesAnswer:
      type: object
      properties:
        gestures:
          type: array
          items:
            type: string
          description: The five gestures
        rules:
          type: array
          items:
            $ref: "#/components/schemas/Beats"
          description: The ten rules
      required:
      - gestures
      - rules
    RulesRequest:
      type: object
      properties:
        lang:
          anyOf:
          - type: string
            enum:
            - en
            - nl
          - type: "null"
          description: "The language of the answer, by default en"
      additionalProperties: false
    Score:
      type: object
      properties:
        black:
          type: integer
          format: int32
          minimum: 0
        white:
          type: integer
          format: int32
          minimum: 0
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
          minimum: 0
        player2:
          type: integer
          format: int32
          minimum: 0
        draws:
          type: integer
          format: int32
          minimum: 0
      required:
      - player1
      - player2
      - draws
    TurnRequest:
      type: object
      properties:
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Eight strings or one. Black is b, x, * or ●, white is w, o\
            \ or ○, and empty is ., - or _"
        input:
          type:
          - string
          - "null"
          description: "The problem's own input, in place of board: oda or yukiko,\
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
          description: "Who plays black, by default black. Alone, oda or yukiko implies\
            \ the other"
        whiteName:
          type:
          - string
          - "null"
          description: "Who plays white, by default white. Alone, oda or yukiko implies\
            \ the other"
      additionalProperties: false
