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
          text/plain:
            schema:
              type: string
            example: rock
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
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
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
        name: lastMove
        description: "The square that was played last, which settles the turn"
        schema:
          type: string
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
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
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
        name: result
        description: "The result, in place of the record's own"
        schema:
          type: string
      - in: query
        name: to
        description: "The format in which to write the game, as text in the answer"
        schema:
          type: string
          enum:
          - pgn
          - ggf
          - sgf
          - csv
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
        description: A file of games in any text format
        schema:
          type: string
      - in: query
        name: from
        description: "The format of the file; without it, the content decides"
        schema:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: includeGames
        description: "Whether to answer with every game, good or not"
        schema:
          type: boolean
      - in: query
        name: offset
        description: "With includeGames: how many games to pass over, by default 0"
        schema:
          type: integer
          format: int32
          minimum: 0
      - in: query
        name: limit
        description: "With includeGames: how many games to list, by default 1,000"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 10000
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
  /v1/reversi/standings:
    post:
      operationId: standings
      summary: Ranks the players of a tournament
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StandingsAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: text
        description: A file of games in any text format
        schema:
          type: string
      - in: query
        name: from
        description: "The format of the file; without it, the content decides"
        schema:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: games
        description: "Only the games with these indexes, as in 3,7-9,501-"
        schema:
          type: string
      - in: query
        name: brightwell
        description: "The coefficient of the tie-break, up to 1,000: by default the\
          \ file's own, or else 6. With 0, discs break ties"
        schema:
          type: number
      - in: query
        name: withdrawn
        description: "The names of players who left, besides those that the file marks"
        explode: false
        schema:
          type: array
          items:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StandingsRequest"
            example:
              text: Ann 40-24 Bo
              brightwell: 6
          text/plain:
            schema:
              type: string
            example: |
              Ann 40-24 Bo
              Cy 32-32 Ann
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
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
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
  /v1/reversi/evaluate:
    post:
      operationId: evaluate
      summary: "Who wins from here, and with which move"
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluateAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: level
        description: "From 1, for a child, to 10. Without it, as strong as the budget\
          \ allows"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 10
      - in: query
        name: seed
        description: Varies a level's choice among moves that are nearly as good;
          by default 0
        schema:
          type: integer
          format: int64
      - in: query
        name: includeAlternatives
        description: Whether to answer with a margin for every legal move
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
              $ref: "#/components/schemas/EvaluateRequest"
            example:
              moves: f5d6c3
              level: 5
          text/plain:
            schema:
              type: string
            example: f5d6c3
  /v1/reversi/review:
    post:
      operationId: review
      summary: "What each move of a game gave away, and which decided it"
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReviewAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: level
        description: "From 1 to 10: a fixed amount of work, which gives the same review\
          \ on any machine"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 10
      - in: query
        name: openingMoves
        description: "How many first moves were imposed, and lose nothing: 8 in XOT.\
          \ By default what the record says, or else 0"
        schema:
          type: integer
          format: int32
          minimum: 0
          maximum: 60
      - in: query
        name: to
        description: The format in which to write the game with its review
        schema:
          type: string
          enum:
          - pgn
          - ggf
          - sgf
      - in: query
        name: budgetMs
        description: "How many milliseconds to search in all: by default 5,000, or\
          \ with a level the most that is allowed"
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
              $ref: "#/components/schemas/ReviewRequest"
            example:
              moves: e6f4e3f6g5d6e7f5c5
              level: 8
          text/plain:
            schema:
              type: string
            example: e6f4e3f6g5d6e7f5c5
  /v1/reversi/repair:
    post:
      operationId: repair
      summary: Suggests what was played where a record is damaged
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RepairAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: result
        description: "The result, in place of any that the record has, as in 37-27,\
          \ 1-0 or +10"
        schema:
          type: string
      - in: query
        name: finalBoard
        description: The board at the end
        schema:
          type: string
      - in: query
        name: finished
        description: "Whether the game was played to its end; by default true, unless\
          \ its record has a resignation or the clock"
        schema:
          type: boolean
      - in: query
        name: to
        description: "The format in which to write the game, as it stands unless a\
          \ mend is accepted"
        schema:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - sgf
          - csv
          - same
      - in: query
        name: accept
        description: "With to, the mends to apply: unique, or indexes of games as\
          \ in 3,7:2, where :2 is the second candidate"
        schema:
          type: string
      - in: query
        name: maxEdits
        description: "How many slips to allow, by default 3"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 4
      - in: query
        name: budgetMs
        description: "How many milliseconds to search, by default 1,000"
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 10000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RepairRequest"
            example:
              moves: e6f4e3f6g5d8e7f5c5
              result: 64-0
          text/plain:
            schema:
              type: string
            example: e6f4e3f6g5??e7f5c5 64-0
  /v1/reversi/convert:
    post:
      operationId: convert
      summary: Writes a file of games in another format
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvertAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: "A raw body, such as `e6f4e3f6g5d6e7f5c5 64-0`, is answered as\
        \ text/plain or text/csv or application/octet-stream."
      parameters:
      - in: query
        name: text
        description: A file of games in any text format
        schema:
          type: string
      - in: query
        name: from
        description: "The format of the file; without it, the content decides"
        schema:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: to
        description: "The format to write; same gives the file itself back, with any\
          \ corrections"
        schema:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - sgf
          - csv
          - same
      - in: query
        name: skipFaulty
        description: "Whether to leave out a game that is faulty or that the format\
          \ cannot hold, rather than refuse the file"
        schema:
          type: boolean
      - in: query
        name: games
        description: "Only the games with these indexes, as in 3,7-9,501-"
        schema:
          type: string
      - in: query
        name: player
        description: "Only the games of the player with this name, in any letter case"
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConvertRequest"
            example:
              text: e6f4e3f6g5d6e7f5c5 64-0
              to: pgn
  /v1/reversi/picture:
    post:
      operationId: picture
      summary: Draws a board or a game
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PictureAnswer"
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      description: "A raw body, such as `f5d6c3`, is answered as image/png or image/svg+xml."
      parameters:
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: format
        description: By default png
        schema:
          type: string
          enum:
          - png
          - svg
      - in: query
        name: size
        description: "Its width and height in pixels, by default 480"
        schema:
          type: integer
          format: int32
          minimum: 128
          maximum: 2048
      - in: query
        name: numbers
        description: "Whether to show each move's number, in place of the last move\
          \ and the legal ones"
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
              $ref: "#/components/schemas/PictureRequest"
            example:
              moves: f5d6c3
              format: svg
    get:
      operationId: pictureByGet
      summary: Draws a board or a game
      tags:
      - reversi
      responses:
        "200":
          description: The answer
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        "4XX":
          $ref: "#/components/responses/Problem"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: query
        name: moves
        description: "One game in any text format, a board, or an array of squares"
        schema:
          type: string
      - in: query
        name: encoding
        description: "The charset of a file that is not UTF-8 and has no byte-order\
          \ mark, as in windows-1250"
        schema:
          type: string
      - in: query
        name: columns
        description: "What a table's columns hold where their headers do not say,\
          \ as in black=Zwart,white=Wit"
        schema:
          type: string
      - in: query
        name: board
        description: "Another start. Eight strings or one. Black is b, x, * or ●,\
          \ white is w, o or ○, and empty is ., - or _"
        schema:
          type: string
      - in: query
        name: toMove
        description: "The side that is due at the start; without it, the disc count\
          \ decides"
        schema:
          type: string
          enum:
          - black
          - white
      - in: query
        name: format
        description: By default png
        schema:
          type: string
          enum:
          - png
          - svg
      - in: query
        name: size
        description: "Its width and height in pixels, by default 480"
        schema:
          type: integer
          format: int32
          minimum: 128
          maximum: 2048
      - in: query
        name: numbers
        description: "Whether to show each move's number, in place of the last move\
          \ and the legal ones"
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
                  - $ref: "#/components/schemas/StandingsAnswer"
                  - $ref: "#/components/schemas/ReconstructAnswer"
                  - $ref: "#/components/schemas/EvaluateAnswer"
                  - $ref: "#/components/schemas/ReviewAnswer"
                  - $ref: "#/components/schemas/RepairAnswer"
                  - $ref: "#/components/schemas/ConvertAnswer"
                  - $ref: "#/components/schemas/PictureAnswer"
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
                - $ref: "#/components/schemas/StandingsItem"
                - $ref: "#/components/schemas/ReconstructItem"
                - $ref: "#/components/schemas/EvaluateItem"
                - $ref: "#/components/schemas/ReviewItem"
                - $ref: "#/components/schemas/RepairItem"
                - $ref: "#/components/schemas/ConvertItem"
                - $ref: "#/components/schemas/PictureItem"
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
    Alternative:
      type: object
      properties:
        move:
          type: string
        margin:
          type: integer
          format: int32
        exact:
          type: boolean
      required:
      - move
      - margin
      - exact
    AnyGame:
      type: object
      properties:
        game:
          type: integer
          format: int32
          description: "Its place in its file, from 1"
        index:
          type: integer
          format: int32
          description: "Its place in the whole input, from 1"
        file:
          type:
          - string
          - "null"
          description: "Its file in a zip, or its sheet"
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
        date:
          type:
          - string
          - "null"
          description: As it is written
        event:
          type:
          - string
          - "null"
        round:
          type:
          - string
          - "null"
        moves:
          type: string
          description: "The moves as written, with ?? for one that cannot be read;\
            \ passes only if one is the fault"
        moveCount:
          type: integer
          format: int32
          description: "How many moves are written, without passes"
        recorded:
          type:
          - string
          - "null"
          description: The result that the file gives
        start:
          anyOf:
          - $ref: "#/components/schemas/Start"
          - type: "null"
          description: Null for the standard start
        code:
          anyOf:
          - type: string
            enum:
            - illegal-move
            - unreadable
            - wrong-result
          - type: "null"
          description: Null if it has no fault
        detail:
          type:
          - string
          - "null"
        faultLine:
          type:
          - integer
          - "null"
          format: int32
          description: The line of the move or the text at fault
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
        actual:
          type: string
          description: "With wrong-result, if the moves end the game: the score, black\
            \ first, with empty squares given to the winner"
        result:
          type:
          - string
          - "null"
          description: "The recorded result without names or komi, as repair and replace\
            \ take it"
        score:
          anyOf:
          - $ref: "#/components/schemas/Score"
          - type: "null"
          description: "The final score, with empty squares given to the winner; null\
            \ unless the moves end the game"
        blackKey:
          type:
          - string
          - "null"
          description: "The player's key, as in the standings; null without a name,\
            \ or for a bye"
        whiteKey:
          type:
          - string
          - "null"
          description: "The player's key, as in the standings; null without a name,\
            \ or for a bye"
        tags:
          type: array
          items:
            $ref: "#/components/schemas/Tag"
          description: "What the record says besides its names, start and result,\
            \ as PGN's tags"
      required:
      - game
      - index
      - file
      - line
      - blackName
      - whiteName
      - date
      - event
      - round
      - moves
      - moveCount
      - recorded
      - start
      - code
      - detail
      - faultLine
      - result
      - score
      - blackKey
      - whiteKey
      - tags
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
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
          description: "That of the first game, unless the file is a zip or a workbook"
        gameCount:
          type: integer
          format: int32
          description: With or without moves
        faultCount:
          type: integer
          format: int32
        unfinishedCount:
          type: integer
          format: int32
          description: "Legal games that stop early, which are not faults"
        skippedLineCount:
          type: integer
          format: int32
          description: "Lines with text that is no part of a game, such as titles\
            \ and pairings that have not been played"
        faults:
          type: array
          items:
            $ref: "#/components/schemas/FaultyGame"
          description: "The first 1,000"
        unfinished:
          type: array
          items:
            $ref: "#/components/schemas/Listing"
          description: "The first 1,000"
        skippedLines:
          type: array
          items:
            $ref: "#/components/schemas/Skipped"
          description: "The first 1,000"
        otherColumns:
          type: array
          items:
            type: string
          description: The headers of the columns that are kept without being understood
        games:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/AnyGame"
          description: "Every game, good or not, from offset on; null without includeGames"
      required:
      - format
      - gameCount
      - faultCount
      - unfinishedCount
      - skippedLineCount
      - faults
      - unfinished
      - skippedLines
      - otherColumns
      - games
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
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          includeGames:
            type:
            - boolean
            - "null"
            description: "Whether to answer with every game, good or not"
          offset:
            type:
            - integer
            - "null"
            format: int32
            minimum: 0
            description: "With includeGames: how many games to pass over, by default\
              \ 0"
          limit:
            type:
            - integer
            - "null"
            format: int32
            minimum: 1
            maximum: 10000
            description: "With includeGames: how many games to list, by default 1,000"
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
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          includeGames:
            type:
            - boolean
            - "null"
            description: "Whether to answer with every game, good or not"
          offset:
            type:
            - integer
            - "null"
            format: int32
            minimum: 0
            description: "With includeGames: how many games to pass over, by default\
              \ 0"
          limit:
            type:
            - integer
            - "null"
            format: int32
            minimum: 1
            maximum: 10000
            description: "With includeGames: how many games to list, by default 1,000"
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
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          includeGames:
            type:
            - boolean
            - "null"
            description: "Whether to answer with every game, good or not"
          offset:
            type:
            - integer
            - "null"
            format: int32
            minimum: 0
            description: "With includeGames: how many games to pass over, by default\
              \ 0"
          limit:
            type:
            - integer
            - "null"
            format: int32
            minimum: 1
            maximum: 10000
            description: "With includeGames: how many games to list, by default 1,000"
        required:
        - text
        additionalProperties: false
      - type: object
        properties:
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          includeGames:
            type:
            - boolean
            - "null"
            description: "Whether to answer with every game, good or not"
          offset:
            type:
            - integer
            - "null"
            format: int32
            minimum: 0
            description: "With includeGames: how many games to pass over, by default\
              \ 0"
          limit:
            type:
            - integer
            - "null"
            format: int32
            minimum: 1
            maximum: 10000
            description: "With includeGames: how many games to list, by default 1,000"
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
    Change:
      type: object
      properties:
        kind:
          type: string
          enum:
          - replace
          - insert
          - delete
          - swap
        moveNumber:
          type: integer
          format: int32
          description: "Among the written moves, without passes; an insert goes before\
            \ it"
        written:
          type:
          - string
          - "null"
          description: "The move written there, or ??; null for an insert"
        played:
          type:
          - string
          - "null"
          description: The move that belongs there; null for a delete
        detail:
          type: string
          description: A sentence to check against the paper
      required:
      - kind
      - moveNumber
      - written
      - played
      - detail
    ConvertAnswer:
      type: object
      properties:
        format:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
          description: The format of the source
        to:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - sgf
          - csv
          - same
          description: "The format that is written, which is csv where same was asked\
            \ of a file that is not text"
        gameCount:
          type: integer
          format: int32
          description: The games written
        skippedCount:
          type: integer
          format: int32
          description: The games that skipFaulty left out
        skipped:
          type: array
          items:
            $ref: "#/components/schemas/LeftOut"
          description: "The first 1,000 of those"
        notes:
          type: array
          items:
            type: string
          description: "What else the file lacks, each in a sentence"
        text:
          type: string
          description: The file
        base64:
          type:
          - string
          - "null"
          contentEncoding: base64
          description: "With same: its bytes, if the source is not in UTF-8"
      required:
      - format
      - to
      - gameCount
      - skippedCount
      - skipped
      - notes
      - text
      - base64
    ConvertItem:
      anyOf:
      - type: object
        properties:
          op:
            type: string
            enum:
            - convert
          text:
            type: string
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          to:
            type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
            description: "The format to write; same gives the file itself back, with\
              \ any corrections"
          skipFaulty:
            type:
            - boolean
            - "null"
            description: "Whether to leave out a game that is faulty or that the format\
              \ cannot hold, rather than refuse the file"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          player:
            type:
            - string
            - "null"
            description: "Only the games of the player with this name, in any letter\
              \ case"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - op
        - text
        - to
        additionalProperties: false
      - type: object
        properties:
          op:
            type: string
            enum:
            - convert
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          to:
            type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
            description: "The format to write; same gives the file itself back, with\
              \ any corrections"
          skipFaulty:
            type:
            - boolean
            - "null"
            description: "Whether to leave out a game that is faulty or that the format\
              \ cannot hold, rather than refuse the file"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          player:
            type:
            - string
            - "null"
            description: "Only the games of the player with this name, in any letter\
              \ case"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - op
        - base64
        - to
        additionalProperties: false
    ConvertRequest:
      anyOf:
      - type: object
        properties:
          text:
            type: string
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          to:
            type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
            description: "The format to write; same gives the file itself back, with\
              \ any corrections"
          skipFaulty:
            type:
            - boolean
            - "null"
            description: "Whether to leave out a game that is faulty or that the format\
              \ cannot hold, rather than refuse the file"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          player:
            type:
            - string
            - "null"
            description: "Only the games of the player with this name, in any letter\
              \ case"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - text
        - to
        additionalProperties: false
      - type: object
        properties:
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          to:
            type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
            description: "The format to write; same gives the file itself back, with\
              \ any corrections"
          skipFaulty:
            type:
            - boolean
            - "null"
            description: "Whether to leave out a game that is faulty or that the format\
              \ cannot hold, rather than refuse the file"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          player:
            type:
            - string
            - "null"
            description: "Only the games of the player with this name, in any letter\
              \ case"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - base64
        - to
        additionalProperties: false
    Doubt:
      type: object
      properties:
        file:
          type:
          - string
          - "null"
          description: "Its file among several or in a zip, or its sheet"
        line:
          type:
          - integer
          - "null"
          format: int32
          description: Null in a file without lines
        game:
          type:
          - integer
          - "null"
          format: int32
          description: "The game's place in its file, from 1; null if the doubt is\
            \ about no game"
        index:
          type:
          - integer
          - "null"
          format: int32
          description: "Its place in the whole input, from 1"
        detail:
          type: string
      required:
      - file
      - line
      - game
      - index
      - detail
    EvaluateAnswer:
      type: object
      properties:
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
            - last-move
          - type: "null"
          description: How toMove is known
        move:
          type:
          - string
          - "null"
          description: The move to play; null when the game is over
        margin:
          type: integer
          format: int32
          description: "Black's final score minus white's, with empty squares given\
            \ to the winner"
        exact:
          type: boolean
          description: Whether margin is proved for perfect play; otherwise it is
            an estimate
        winner:
          anyOf:
          - type: string
            enum:
            - black
            - white
            - draw
          - type: "null"
          description: Null unless it is proved
        line:
          type: string
          description: "The expected moves, from move on. If exact, they end the game\
            \ on margin"
        depth:
          type: integer
          format: int32
          description: "How many moves were looked ahead; if exact, the empty squares"
        alternatives:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Alternative"
          description: "Every legal move, best first; null without includeAlternatives"
        nodes:
          type: integer
          format: int64
          description: How many positions were visited
        cutShort:
          type: boolean
          description: "Whether it was stopped before it had the time or did the level\
            \ that was asked for; if so, send it again"
      required:
      - toMove
      - next
      - basis
      - move
      - margin
      - exact
      - winner
      - line
      - depth
      - alternatives
      - nodes
      - cutShort
    EvaluateItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - evaluate
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        level:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10
          description: "From 1, for a child, to 10. Without it, as strong as the budget\
            \ allows"
        seed:
          type:
          - integer
          - "null"
          format: int64
          description: Varies a level's choice among moves that are nearly as good;
            by default 0
        includeAlternatives:
          type:
          - boolean
          - "null"
          description: Whether to answer with a margin for every legal move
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
      additionalProperties: false
    EvaluateRequest:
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
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        level:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10
          description: "From 1, for a child, to 10. Without it, as strong as the budget\
            \ allows"
        seed:
          type:
          - integer
          - "null"
          format: int64
          description: Varies a level's choice among moves that are nearly as good;
            by default 0
        includeAlternatives:
          type:
          - boolean
          - "null"
          description: Whether to answer with a margin for every legal move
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
      additionalProperties: false
    Failure:
      type: object
      properties:
        error:
          $ref: "#/components/schemas/Problem"
      required:
      - error
    FaultyGame:
      type: object
      properties:
        game:
          type: integer
          format: int32
          description: "Its place in its file, from 1"
        index:
          type: integer
          format: int32
          description: "Its place in the whole input, from 1"
        file:
          type:
          - string
          - "null"
          description: "Its file in a zip, or its sheet"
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
        date:
          type:
          - string
          - "null"
          description: As it is written
        event:
          type:
          - string
          - "null"
        round:
          type:
          - string
          - "null"
        moves:
          type: string
          description: "The moves as written, with ?? for one that cannot be read;\
            \ passes only if one is the fault"
        moveCount:
          type: integer
          format: int32
          description: "How many moves are written, without passes"
        recorded:
          type:
          - string
          - "null"
          description: The result that the file gives
        start:
          anyOf:
          - $ref: "#/components/schemas/Start"
          - type: "null"
          description: Null for the standard start
        code:
          type: string
          enum:
          - illegal-move
          - unreadable
          - wrong-result
        detail:
          type: string
        faultLine:
          type:
          - integer
          - "null"
          format: int32
          description: The line of the move or the text at fault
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
        actual:
          type: string
          description: "With wrong-result, if the moves end the game: the score, black\
            \ first, with empty squares given to the winner"
      required:
      - game
      - index
      - file
      - line
      - blackName
      - whiteName
      - date
      - event
      - round
      - moves
      - moveCount
      - recorded
      - start
      - code
      - detail
      - faultLine
    GivenTag:
      type: object
      properties:
        name:
          type: string
        value:
          type: string
      required:
      - name
      - value
      additionalProperties: false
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
    LeftOut:
      type: object
      properties:
        index:
          type: integer
          format: int32
          description: "Its place in the whole input, from 1"
        detail:
          type: string
      required:
      - index
      - detail
    Listing:
      type: object
      properties:
        game:
          type: integer
          format: int32
          description: "Its place in its file, from 1"
        index:
          type: integer
          format: int32
          description: "Its place in the whole input, from 1"
        file:
          type:
          - string
          - "null"
          description: "Its file in a zip, or its sheet"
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
        date:
          type:
          - string
          - "null"
          description: As it is written
        event:
          type:
          - string
          - "null"
        round:
          type:
          - string
          - "null"
        moves:
          type: string
          description: "The moves as written, with ?? for one that cannot be read;\
            \ passes only if one is the fault"
        moveCount:
          type: integer
          format: int32
          description: "How many moves are written, without passes"
        recorded:
          type:
          - string
          - "null"
          description: The result that the file gives
        start:
          anyOf:
          - $ref: "#/components/schemas/Start"
          - type: "null"
          description: Null for the standard start
      required:
      - game
      - index
      - file
      - line
      - blackName
      - whiteName
      - date
      - event
      - round
      - moves
      - moveCount
      - recorded
      - start
    LossByPhase:
      type: object
      properties:
        opening:
          type: integer
          format: int32
          description: In moves 1 to 20
        middle:
          type: integer
          format: int32
          description: In moves 21 to 40
        end:
          type: integer
          format: int32
          description: From move 41
      required:
      - opening
      - middle
      - end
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
    PictureAnswer:
      type: object
      properties:
        mediaType:
          type: string
          description: image/png or image/svg+xml
        base64:
          type: string
          contentEncoding: base64
          description: The image
      required:
      - mediaType
      - base64
    PictureItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - picture
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        format:
          anyOf:
          - type: string
            enum:
            - png
            - svg
          - type: "null"
          description: By default png
        size:
          type:
          - integer
          - "null"
          format: int32
          minimum: 128
          maximum: 2048
          description: "Its width and height in pixels, by default 480"
        numbers:
          type:
          - boolean
          - "null"
          description: "Whether to show each move's number, in place of the last move\
            \ and the legal ones"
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
    PictureRequest:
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
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        format:
          anyOf:
          - type: string
            enum:
            - png
            - svg
          - type: "null"
          description: By default png
        size:
          type:
          - integer
          - "null"
          format: int32
          minimum: 128
          maximum: 2048
          description: "Its width and height in pixels, by default 480"
        numbers:
          type:
          - boolean
          - "null"
          description: "Whether to show each move's number, in place of the last move\
            \ and the legal ones"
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
            - last-move
          - type: "null"
          description: How toMove is known; disc-count holds only if nobody passed
        confidence:
          type:
          - number
          - "null"
          description: "With disc-count: the estimated chance that toMove is right\
            \ in a real game. Below 0.5 the other side is likelier"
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
      - confidence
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
          - timeout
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
        headers:
          type: array
          items:
            type: string
          description: "Where columns has to be given: the headers to choose from"
      required:
      - title
      - status
      - detail
      - code
      - field
    RankedPlayer:
      type: object
      properties:
        rank:
          type: integer
          format: int32
          description: From 1; players who are level on everything share one
        name:
          type: string
        key:
          type: string
          description: "The same for all ways to write the name that count as one,\
            \ and in an audit's games"
        games:
          type: integer
          format: int32
          description: "With forfeits, and without byes"
        wins:
          type: integer
          format: int32
        draws:
          type: integer
          format: int32
        losses:
          type: integer
          format: int32
        byes:
          type: integer
          format: int32
        points:
          type: number
          description: "1 for a win or a bye, and 0.5 for a draw"
        discs:
          type: integer
          format: int32
        tieBreak:
          type: number
          description: "The Brightwell quotient, to two decimals"
        withdrew:
          type: boolean
          description: Whether the request or a file says that the player left
      required:
      - rank
      - name
      - key
      - games
      - wins
      - draws
      - losses
      - byes
      - points
      - discs
      - tieBreak
      - withdrew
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
        cutShort:
          type: boolean
          description: "Whether it was stopped before it had the time or did the level\
            \ that was asked for; if so, send it again"
      required:
      - reachability
      - moves
      - passCount
      - toMove
      - next
      - reason
      - otherSide
      - cutShort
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
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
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
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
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
    Recorded:
      type: object
      properties:
        format:
          type: string
          enum:
          - transcript
          - pgn
          - ggf
          - wthor
          - sgf
          - table
          - sheet
          - quest
          - flipthedisc
          - elo
          - zip
          - xlsx
        blackName:
          type:
          - string
          - "null"
        whiteName:
          type:
          - string
          - "null"
        result:
          type:
          - string
          - "null"
          description: "As it is written; of several, the first that is wrong, if\
            \ any is"
        resultAgrees:
          type:
          - boolean
          - "null"
          description: Null unless the game is over and has a result that the board
            decides
      required:
      - format
      - blackName
      - whiteName
      - result
      - resultAgrees
    RepairAnswer:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - intact
          - repaired
          - none
          - unknown
          description: "none is proved, within maxEdits; unknown means that the budget\
            \ ran out"
        detail:
          type: string
          description: The finding in a sentence
        unique:
          type: boolean
          description: "Whether exactly one game fits, the result is not in doubt,\
            \ and the record cannot just lack its last moves"
        resultReversed:
          type: boolean
          description: Whether the likeliest candidate has the result the other way
            round
        candidates:
          type: array
          items:
            $ref: "#/components/schemas/Suggestion"
          description: "Up to ten of the games that need the fewest slips, the likeliest\
            \ first"
        text:
          type:
          - string
          - "null"
          description: "With to: the game as it stands, or with the mend that is accepted"
        cutShort:
          type: boolean
          description: "Whether it was stopped before it had the time or did the level\
            \ that was asked for; if so, send it again"
      required:
      - outcome
      - detail
      - unique
      - resultReversed
      - candidates
      - text
      - cutShort
    RepairItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - repair
        moves:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          description: "One damaged game in any text format, or an array of squares.\
            \ Outside PGN, ?? is a move that cannot be read"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        result:
          type:
          - string
          - "null"
          description: "The result, in place of any that the record has, as in 37-27,\
            \ 1-0 or +10"
        finalBoard:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: The board at the end
        finished:
          type:
          - boolean
          - "null"
          description: "Whether the game was played to its end; by default true, unless\
            \ its record has a resignation or the clock"
        to:
          anyOf:
          - type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
          - type: "null"
          description: "The format in which to write the game, as it stands unless\
            \ a mend is accepted"
        accept:
          type:
          - string
          - "null"
          description: "With to, the mends to apply: unique, or indexes of games as\
            \ in 3,7:2, where :2 is the second candidate"
        maxEdits:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 4
          description: "How many slips to allow, by default 3"
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search, by default 1,000"
      required:
      - op
      - moves
      additionalProperties: false
    RepairRequest:
      type: object
      properties:
        moves:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          description: "One damaged game in any text format, or an array of squares.\
            \ Outside PGN, ?? is a move that cannot be read"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        result:
          type:
          - string
          - "null"
          description: "The result, in place of any that the record has, as in 37-27,\
            \ 1-0 or +10"
        finalBoard:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: The board at the end
        finished:
          type:
          - boolean
          - "null"
          description: "Whether the game was played to its end; by default true, unless\
            \ its record has a resignation or the clock"
        to:
          anyOf:
          - type: string
            enum:
            - transcript
            - pgn
            - ggf
            - sgf
            - csv
            - same
          - type: "null"
          description: "The format in which to write the game, as it stands unless\
            \ a mend is accepted"
        accept:
          type:
          - string
          - "null"
          description: "With to, the mends to apply: unique, or indexes of games as\
            \ in 3,7:2, where :2 is the second candidate"
        maxEdits:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 4
          description: "How many slips to allow, by default 3"
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search, by default 1,000"
      required:
      - moves
      additionalProperties: false
    Replacement:
      type: object
      properties:
        index:
          type: integer
          format: int32
          minimum: 1
          description: "The game's place in the whole input, from 1"
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Its moves, in any text format or as an array of squares"
        result:
          type:
          - string
          - "null"
          description: "Its result, as in 37-27, or * for none"
      required:
      - index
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
            - last-move
          - type: "null"
          description: How toMove is known; disc-count holds only if nobody passed
        confidence:
          type:
          - number
          - "null"
          description: "With disc-count: the estimated chance that toMove is right\
            \ in a real game. Below 0.5 the other side is likelier"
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
        start:
          $ref: "#/components/schemas/Start"
          description: Where the game began
        record:
          $ref: "#/components/schemas/Recorded"
          description: What the record says besides its moves
        text:
          type:
          - string
          - "null"
          description: The game as it is written in the format to; null without that
      required:
      - board
      - toMove
      - next
      - basis
      - confidence
      - passingColor
      - legalMoves
      - discs
      - gameOver
      - winner
      - score
      - moves
      - passCount
      - steps
      - start
      - record
      - text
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
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        includeSteps:
          type:
          - boolean
          - "null"
          description: Whether to answer with the board after each move
        result:
          type:
          - string
          - "null"
          description: "The result, in place of the record's own"
        tags:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/GivenTag"
          description: "More tags for the record, as an audit lists them"
        to:
          anyOf:
          - type: string
            enum:
            - pgn
            - ggf
            - sgf
            - csv
          - type: "null"
          description: "The format in which to write the game, as text in the answer"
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
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        includeSteps:
          type:
          - boolean
          - "null"
          description: Whether to answer with the board after each move
        result:
          type:
          - string
          - "null"
          description: "The result, in place of the record's own"
        tags:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/GivenTag"
          description: "More tags for the record, as an audit lists them"
        to:
          anyOf:
          - type: string
            enum:
            - pgn
            - ggf
            - sgf
            - csv
          - type: "null"
          description: "The format in which to write the game, as text in the answer"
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
    ReviewAnswer:
      type: object
      properties:
        steps:
          type: array
          items:
            $ref: "#/components/schemas/ReviewStep"
          description: One for each move
        decisiveMove:
          type:
          - integer
          - "null"
          format: int32
          description: "The number of the move by which the game was lost, or in a\
            \ draw by which a proved win was"
        black:
          $ref: "#/components/schemas/ReviewedPlayer"
        white:
          $ref: "#/components/schemas/ReviewedPlayer"
        text:
          type:
          - string
          - "null"
          description: The annotated game; null without to
        cutShort:
          type: boolean
          description: "Whether it was stopped before it had the time or did the level\
            \ that was asked for; if so, send it again"
      required:
      - steps
      - decisiveMove
      - black
      - white
      - text
      - cutShort
    ReviewItem:
      type: object
      properties:
        op:
          type: string
          enum:
          - review
        moves:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        level:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10
          description: "From 1 to 10: a fixed amount of work, which gives the same\
            \ review on any machine"
        openingMoves:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          maximum: 60
          description: "How many first moves were imposed, and lose nothing: 8 in\
            \ XOT. By default what the record says, or else 0"
        to:
          anyOf:
          - type: string
            enum:
            - pgn
            - ggf
            - sgf
          - type: "null"
          description: The format in which to write the game with its review
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search in all: by default 5,000,\
            \ or with a level the most that is allowed"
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
    ReviewRequest:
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
          description: "One game in any text format, a board, or an array of squares"
        encoding:
          type:
          - string
          - "null"
          description: "The charset of a file that is not UTF-8 and has no byte-order\
            \ mark, as in windows-1250"
        columns:
          type:
          - string
          - "null"
          description: "What a table's columns hold where their headers do not say,\
            \ as in black=Zwart,white=Wit"
        board:
          anyOf:
          - anyOf:
            - type: string
            - type: array
              items:
                type: string
          - type: "null"
          description: "Another start. Eight strings or one. Black is b, x, * or ●\
            , white is w, o or ○, and empty is ., - or _"
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: "The side that is due at the start; without it, the disc count\
            \ decides"
        level:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10
          description: "From 1 to 10: a fixed amount of work, which gives the same\
            \ review on any machine"
        openingMoves:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          maximum: 60
          description: "How many first moves were imposed, and lose nothing: 8 in\
            \ XOT. By default what the record says, or else 0"
        to:
          anyOf:
          - type: string
            enum:
            - pgn
            - ggf
            - sgf
          - type: "null"
          description: The format in which to write the game with its review
        budgetMs:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          maximum: 10000
          description: "How many milliseconds to search in all: by default 5,000,\
            \ or with a level the most that is allowed"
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
    ReviewStep:
      type: object
      properties:
        color:
          type: string
          enum:
          - black
          - white
        move:
          type: string
        best:
          type: string
          description: "The best move found, which is move if nothing beats it"
        margin:
          type: integer
          format: int32
          description: Black's margin after the move
        loss:
          type: integer
          format: int32
          description: The discs that the mover gave away
        exact:
          type: boolean
          description: "Whether margin, best and loss are proved"
        mark:
          anyOf:
          - type: string
            enum:
            - mistake
            - blunder
          - type: "null"
          description: How bad the move was; null if it was good enough
      required:
      - color
      - move
      - best
      - margin
      - loss
      - exact
      - mark
    ReviewedPlayer:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
          description: "That of the request, or else of the record"
        points:
          type:
          - number
          - "null"
          description: "1, 0.5 or 0, as in the standings; null if the game does not\
            \ count there"
        moveCount:
          type: integer
          format: int32
        loss:
          type: integer
          format: int32
          description: The discs that the player's moves gave away together
        exactLoss:
          type: integer
          format: int32
          description: The part of loss that is proved
        lossByPhase:
          $ref: "#/components/schemas/LossByPhase"
        worstMove:
          type:
          - integer
          - "null"
          format: int32
          description: The number of the move with the largest loss; null if none
            lost anything
      required:
      - name
      - points
      - moveCount
      - loss
      - exactLoss
      - lossByPhase
      - worstMove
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
    Skipped:
      type: object
      properties:
        file:
          type:
          - string
          - "null"
          description: "Its file in a zip, or its sheet"
        line:
          type:
          - integer
          - "null"
          format: int32
          description: Null for a whole file in a zip that is not text
        text:
          type: string
          description: "Its first 80 characters, or what such a file is"
      required:
      - file
      - line
      - text
    StandingsAnswer:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: "#/components/schemas/RankedPlayer"
          description: In the order of their rank
        brightwell:
          type: number
          description: The coefficient that the tie-breaks have
        roundCount:
          type: integer
          format: int32
          description: The rounds that each tie-break covers
        playOffCount:
          type: integer
          format: int32
          description: The games that do not count because they are play-offs
        doubtCount:
          type: integer
          format: int32
        doubts:
          type: array
          items:
            $ref: "#/components/schemas/Doubt"
          description: "The first 1,000"
      required:
      - players
      - brightwell
      - roundCount
      - playOffCount
      - doubtCount
      - doubts
    StandingsItem:
      anyOf:
      - type: object
        properties:
          op:
            type: string
            enum:
            - standings
          text:
            type: string
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          brightwell:
            type:
            - number
            - "null"
            description: "The coefficient of the tie-break, up to 1,000: by default\
              \ the file's own, or else 6. With 0, discs break ties"
          withdrawn:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The names of players who left, besides those that the file\
              \ marks"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - op
        - text
        additionalProperties: false
      - type: object
        properties:
          op:
            type: string
            enum:
            - standings
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          brightwell:
            type:
            - number
            - "null"
            description: "The coefficient of the tie-break, up to 1,000: by default\
              \ the file's own, or else 6. With 0, discs break ties"
          withdrawn:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The names of players who left, besides those that the file\
              \ marks"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - op
        - base64
        additionalProperties: false
    StandingsRequest:
      anyOf:
      - type: object
        properties:
          text:
            type: string
            description: A file of games in any text format
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          brightwell:
            type:
            - number
            - "null"
            description: "The coefficient of the tie-break, up to 1,000: by default\
              \ the file's own, or else 6. With 0, discs break ties"
          withdrawn:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The names of players who left, besides those that the file\
              \ marks"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - text
        additionalProperties: false
      - type: object
        properties:
          base64:
            type: string
            contentEncoding: base64
            description: "The bytes of a file in any format, WTHOR, .xlsx and zip\
              \ included"
          from:
            anyOf:
            - type: string
              enum:
              - transcript
              - pgn
              - ggf
              - wthor
              - sgf
              - table
              - sheet
              - quest
              - flipthedisc
              - elo
              - zip
              - xlsx
            - type: "null"
            description: "The format of the file; without it, the content decides"
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          columns:
            type:
            - string
            - "null"
            description: "What a table's columns hold where their headers do not say,\
              \ as in black=Zwart,white=Wit"
          games:
            type:
            - string
            - "null"
            description: "Only the games with these indexes, as in 3,7-9,501-"
          brightwell:
            type:
            - number
            - "null"
            description: "The coefficient of the tie-break, up to 1,000: by default\
              \ the file's own, or else 6. With 0, discs break ties"
          withdrawn:
            type:
            - array
            - "null"
            items:
              type: string
            description: "The names of players who left, besides those that the file\
              \ marks"
          replace:
            type:
            - array
            - "null"
            items:
              $ref: "#/components/schemas/Replacement"
            description: "Games to take with other moves or another result, each with\
              \ its index and moves, result or both"
        required:
        - base64
        additionalProperties: false
    Start:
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
          description: Who places the first disc; null if nobody can
      required:
      - board
      - toMove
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
        toMove:
          anyOf:
          - type: string
            enum:
            - black
            - white
          - type: "null"
          description: Who places the next disc after it; null when the game is over
        legalMoves:
          type: array
          items:
            type: string
          description: "The moves of toMove, sorted"
      required:
      - color
      - move
      - flipped
      - board
      - toMove
      - legalMoves
    Suggestion:
      type: object
      properties:
        moves:
          type: string
        score:
          $ref: "#/components/schemas/Score"
          description: "With empty squares given to the winner if the game is over,\
            \ and otherwise the discs"
        edits:
          type: array
          items:
            $ref: "#/components/schemas/Change"
        resultReversed:
          type: boolean
          description: Whether this game has the result the other way round
        result:
          type:
          - string
          - "null"
          description: The result that takes the place of the recorded one; null if
            that stays
        detail:
          type: string
          description: "All that it changes, in a sentence or two"
      required:
      - moves
      - score
      - edits
      - resultReversed
      - result
      - detail
    Tag:
      type: object
      properties:
        name:
          type: string
        value:
          type: string
      required:
      - name
      - value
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
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          lastMove:
            type:
            - string
            - "null"
            description: "The square that was played last, which settles the turn"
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
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          lastMove:
            type:
            - string
            - "null"
            description: "The square that was played last, which settles the turn"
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
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          lastMove:
            type:
            - string
            - "null"
            description: "The square that was played last, which settles the turn"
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
          encoding:
            type:
            - string
            - "null"
            description: "The charset of a file that is not UTF-8 and has no byte-order\
              \ mark, as in windows-1250"
          toMove:
            anyOf:
            - type: string
              enum:
              - black
              - white
            - type: "null"
            description: "The side that is due; without it, the disc count decides"
          lastMove:
            type:
            - string
            - "null"
            description: "The square that was played last, which settles the turn"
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
