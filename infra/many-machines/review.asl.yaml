Comment: Reviews the games of a CSV file in batches, and saves each batch under the index of its first row
StartAt: Is the input whole?
States:
  # The options have no default, since a misspelt name would then start the dearest kind of job.
  Is the input whole?:
    Type: Choice
    Choices:
      - And:
          - {Variable: $.file, IsPresent: true}
          - {Variable: $.review, IsPresent: true}
        Next: Name the job
    Default: Input is missing
  Input is missing:
    Type: Fail
    Error: BadInput
    Cause: 'Give a file and the options of review, as in {"file": "wthor.csv", "review": {"level": 8}}.'

  Name the job:
    Type: Pass
    Parameters:
      job.$: $$.Execution.Name
      file.$: $.file
      request.$: $.review
    Next: Name the operation
  Name the operation:
    Type: Pass
    Result: review
    ResultPath: $.request.op
    Next: Try the options

  # A game without moves shows a wrong option or function once, and not for every row.
  Try the options:
    Type: Task
    Resource: arn:aws:states:::lambda:invoke
    Parameters:
      FunctionName: ${Function}
      Payload.$: $.request
    ResultSelector:
      answer.$: $.Payload
    ResultPath: $.trial
    Retry:
      - ErrorEquals: [Lambda.TooManyRequestsException]
        IntervalSeconds: 1
        MaxDelaySeconds: 20
        MaxAttempts: 8
      - ErrorEquals: [States.ALL]
        MaxAttempts: 1
    Next: Are the options good?
  Are the options good?:
    Type: Choice
    Choices:
      - {Variable: $.trial.answer.error, IsPresent: true, Next: Options are refused}
    Default: How many games fit a batch?
  Options are refused:
    Type: Fail
    Error: BadInput
    CausePath: $.trial.answer.error.detail

  # A batch shares ten seconds of search, and its rows, requests and answers have to fit a state's 256 KiB.
  How many games fit a batch?:
    Type: Choice
    Choices:
      - And:
          - {Variable: $.request.level, IsPresent: true}
          - {Variable: $.request.level, IsNumeric: true}
          - {Variable: $.request.level, NumericLessThan: 10}
          - {Variable: $.request.to, IsPresent: false}
        Next: Many
      - And:
          - {Variable: $.request.level, IsPresent: true}
          - {Variable: $.request.level, IsNumeric: true}
        Next: Some
      - And:
          - {Variable: $.request.budgetMs, IsPresent: true}
          - {Variable: $.request.budgetMs, IsNumeric: true}
          - {Variable: $.request.budgetMs, NumericLessThanEquals: 750}
        Next: Some
    Default: One
  Many: {Type: Pass, Result: 32, ResultPath: $.batchSize, Next: Review each batch}
  Some: {Type: Pass, Result: 12, ResultPath: $.batchSize, Next: Review each batch}
  One: {Type: Pass, Result: 1, ResultPath: $.batchSize, Next: Review each batch}

  Review each batch:
    Type: Map
    Label: games
    # Half of what a new account may have, so that the API keeps the other half.
    MaxConcurrency: 5
    # No number of bad games stops the others. They fail the job at its end.
    ToleratedFailurePercentage: 100
    ItemReader:
      Resource: arn:aws:states:::s3:getObject
      ReaderConfig: {InputType: CSV, CSVHeaderLocation: FIRST_ROW}
      Parameters:
        Bucket: ${Bucket}
        Key.$: States.Format('games/{}', $.file)
    ItemSelector:
      index.$: States.MathAdd($$.Map.Item.Index, 1)
      row.$: $$.Map.Item.Value
    ItemBatcher:
      MaxItemsPerBatchPath: $.batchSize
      MaxInputBytesPerBatch: 16384
      BatchInput:
        job.$: $.job
        request.$: $.request
        header: "start,result,moves,OpeningMoves\n"
        optional: {OpeningMoves: ""}
    ItemProcessor:
      # A Standard execution would be billed for each state. An Express one has five minutes, retries included.
      ProcessorConfig: {Mode: DISTRIBUTED, ExecutionType: EXPRESS}
      StartAt: Make the requests
      States:
        Make the requests:
          Type: Map
          ItemsPath: $.Items
          ItemSelector:
            request.$: $.BatchInput.request
            row.$: States.JsonMerge($.BatchInput.optional, $$.Map.Item.Value.row, false)
            header.$: $.BatchInput.header
          ItemProcessor:
            ProcessorConfig: {Mode: INLINE}
            StartAt: Are there moves?
            States:
              Are there moves?:
                Type: Choice
                Choices:
                  - {Variable: $.row.moves, StringEquals: "", Next: "Is black named?"}
                Default: Write the game
              # As a table of one row, so that the function reads these cells just as it reads the file.
              Write the game:
                Type: Pass
                Parameters:
                  text.$: States.Format('{}"{}","{}","{}","{}"', $.header, $.row.start, $.row.result, $.row.moves, $.row.OpeningMoves)
                ResultPath: $.game
                Next: Add the game
              Add the game: {Type: Pass, InputPath: $.game.text, ResultPath: $.request.moves, Next: "Is black named?"}

              # A name may have quotes, and so has a field of its own. The function refuses a blank one.
              Is black named?:
                Type: Choice
                Choices:
                  - {Variable: $.row.black, StringEquals: "", Next: "Is white named?"}
                Default: Name black
              Name black: {Type: Pass, InputPath: $.row.black, ResultPath: $.request.blackName, Next: "Is white named?"}
              Is white named?:
                Type: Choice
                Choices:
                  - {Variable: $.row.white, StringEquals: "", Next: Request is made}
                Default: Name white
              Name white: {Type: Pass, InputPath: $.row.white, ResultPath: $.request.whiteName, Next: Request is made}
              Request is made: {Type: Succeed, OutputPath: $.request}
          ResultPath: $.requests
          Next: Review together

        Review together:
          Type: Task
          Resource: arn:aws:states:::lambda:invoke
          Parameters:
            FunctionName: ${Function}
            Payload.$: $.requests
          ResultSelector:
            answers.$: $.Payload
            cutShort.$: $.Payload[*].cutShort
          ResultPath: $.reply
          Retry:
            - ErrorEquals: [Lambda.TooManyRequestsException]
              IntervalSeconds: 1
              BackoffRate: 2
              MaxDelaySeconds: 20
              MaxAttempts: 8
              JitterStrategy: FULL
          Catch:
            - {ErrorEquals: [States.ALL], ResultPath: $.reply, Next: None is answered}
          Next: Count
        # Each game is then tried alone. Its request stands in for the answer that it lacks.
        None is answered:
          Type: Pass
          Parameters:
            answers.$: $.requests
          ResultPath: $.reply
          Next: Send the others alone

        # Only a review has the field cutShort.
        Count:
          Type: Pass
          Parameters:
            first.$: States.ArrayGetItem($.Items, 0)
            games.$: States.ArrayLength($.Items)
            reviews.$: States.ArrayLength($.reply.cutShort)
            anyCutShort.$: States.ArrayContains($.reply.cutShort, true)
          ResultPath: $.count
          Next: Is any left to try?
        Is any left to try?:
          Type: Choice
          Choices:
            - And:
                - {Variable: $.count.reviews, NumericEqualsPath: $.count.games}
                - {Variable: $.count.anyCutShort, BooleanEquals: false}
              Next: Save
            - {Variable: $.reply.triedAlone, IsPresent: true, Next: Save}
          Default: Send the others alone

        Send the others alone:
          Type: Map
          # A batch never takes more than one instance.
          MaxConcurrency: 1
          ItemsPath: $.requests
          ItemSelector:
            request.$: $$.Map.Item.Value
            answer.$: States.ArrayGetItem($.reply.answers, $$.Map.Item.Index)
          ItemProcessor:
            ProcessorConfig: {Mode: INLINE}
            StartAt: Is it settled?
            States:
              Is it settled?:
                Type: Choice
                Choices:
                  - {Variable: $.answer.error, IsPresent: true, Next: Keep its answer}
                  - And:
                      - {Variable: $.answer.cutShort, IsPresent: true}
                      - {Variable: $.answer.cutShort, BooleanEquals: false}
                    Next: Keep its answer
                Default: Review alone
              Review alone:
                Type: Task
                Resource: arn:aws:states:::lambda:invoke
                Parameters:
                  FunctionName: ${Function}
                  Payload.$: $.request
                OutputPath: $.Payload
                Retry:
                  - ErrorEquals: [Lambda.TooManyRequestsException]
                    IntervalSeconds: 1
                    MaxAttempts: 2
                Catch:
                  - {ErrorEquals: [States.ALL], ResultPath: $.answer, Next: Keep its answer}
                End: true
              Keep its answer: {Type: Succeed, OutputPath: $.answer}
          ResultSelector:
            answers.$: $
            cutShort.$: $[*].cutShort
            triedAlone: true
          ResultPath: $.reply
          Next: Count

        # Each batch saves its own answers, so that a job of many hours can be read while it runs.
        Save:
          Type: Task
          Resource: arn:aws:states:::aws-sdk:s3:putObject
          Parameters:
            Bucket: ${Bucket}
            Key.$: States.Format('answers/{}/{}.json', $.BatchInput.job, $.count.first.index)
            ContentType: application/json
            Body:
              games.$: $.Items
              answers.$: $.reply.answers
          ResultPath: $.saved
          Retry:
            - ErrorEquals: [States.ALL]
              IntervalSeconds: 1
              BackoffRate: 2
              MaxAttempts: 3
          Next: Is the batch whole?
        Is the batch whole?:
          Type: Choice
          Choices:
            - And:
                - {Variable: $.count.reviews, NumericEqualsPath: $.count.games}
                - {Variable: $.count.anyCutShort, BooleanEquals: false}
              Next: Batch is done
          Default: Batch needs a look
        Batch is done: {Type: Succeed, OutputPath: $.count.games}
        Batch needs a look: {Type: Fail, Error: NotAllReviewed}
    # The report also has the games that could save nothing. Without it, the map's output would outgrow 256 KiB.
    ResultWriter:
      Resource: arn:aws:states:::s3:putObject
      Parameters:
        Bucket: ${Bucket}
        Prefix.$: States.Format('reports/{}', $$.Execution.Name)
    Next: Count the batches

  Count the batches:
    Type: Task
    Resource: arn:aws:states:::aws-sdk:sfn:describeMapRun
    Parameters:
      MapRunArn.$: $.MapRunArn
    ResultSelector:
      batches.$: $.ExecutionCounts.Total
      whole.$: $.ExecutionCounts.Succeeded
    Retry:
      - ErrorEquals: [States.ALL]
    Next: Were all reviewed?
  Were all reviewed?:
    Type: Choice
    Choices:
      - {Variable: $.whole, NumericEqualsPath: $.batches, Next: Job is done}
    Default: Some games need a look
  Job is done:
    Type: Succeed
  Some games need a look:
    Type: Fail
    Error: NotAllReviewed
    CausePath: States.Format('{} of {} batches were reviewed and saved whole.', $.whole, $.batches)
