AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Referee, a judge for rock-paper-scissors-lizard-Spock and Reversi

Parameters:
  Access:
    Description: Who may call the API. With iam, callers sign their requests.
    Type: String
    AllowedValues: [iam, public]
    Default: iam
  CorsOrigins:
    Description: Origins whose pages may call the API, separated by commas. None by default.
    Type: String
    Default: ""
  Architecture:
    Description: What function.zip was built for.
    Type: String
    AllowedValues: [x86_64, arm64]
    Default: x86_64
  RequestsPerSecond:
    Description: The steady rate above which a route answers 429.
    Type: Number
    MinValue: 1
    Default: 20
  RequestBurst:
    Description: How many requests a route takes at once.
    Type: Number
    MinValue: 1
    Default: 40
  PageFilesPerSecond:
    Description: The steady rate of the route that serves the page, which takes about 50 files at a first visit.
    Type: Number
    MinValue: 1
    Default: 150
  PageFileBurst:
    Description: How many of the page's files that route serves at once.
    Type: Number
    MinValue: 1
    Default: 1500
  MaxBudgetMs:
    Description: The longest that a search, or a batch of them, may take. Larger budgets are cut down to it.
    Type: Number
    MinValue: 1
    MaxValue: 10000
    Default: 10000
  SearchesPerSecond:
    Description: The steady rate of each route that searches (reconstruct, evaluate, review, repair and batch).
    Type: Number
    MinValue: 0.1
    Default: 2
  LogRetentionDays:
    Type: Number
    AllowedValues: [1, 3, 7, 14, 30, 90, 365]
    Default: 14
  AlarmTopic:
    Description: The ARN of an SNS topic that hears of alarms. None by default.
    Type: String
    Default: ""

Conditions:
  IsPublic: !Equals [!Ref Access, public]
  HasCors: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmTopic: !Not [!Equals [!Ref AlarmTopic, ""]]

# No concurrency is reserved: a new account's quota is too small for any.
Globals:
  Function:
    CodeUri: ../target/function.zip
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    Environment:
      Variables:
        DISABLE_SIGNAL_HANDLERS: "true"

Resources:
  RpslsFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Who wins rock-paper-scissors-lizard-Spock
      MemorySize: 512
      Timeout: 15
      Role: !GetAtt FunctionRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref RpslsLogs}
      Environment:
        Variables:
          QUARKUS_FUNQY_EXPORT: rpsls

  ReversiFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Whose turn it is in Reversi
      # One whole vCPU, and longer than the largest budget of a search.
      MemorySize: 1769
      Timeout: 20
      Role: !GetAtt FunctionRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref ReversiLogs}
      Environment:
        Variables:
          QUARKUS_FUNQY_EXPORT: reversi
          REFEREE_MAX_BUDGET_MS: !Ref MaxBudgetMs

  FunctionRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: write-own-logs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: [!GetAtt RpslsLogs.Arn, !GetAtt ReversiLogs.Arn]

  RpslsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  ReversiLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      # Under this prefix, log delivery does not grow the account's size-limited resource policy.
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  # Plain resources, because AWS::Serverless::HttpApi cannot switch authorisation by a parameter.
  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      CorsConfiguration: !If
        - HasCors
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, POST]
          AllowHeaders: [content-type, authorization, x-amz-date, x-amz-security-token, x-amz-content-sha256]
          ExposeHeaders: [referee-skipped-count, referee-skipped, referee-notes]
          MaxAge: 3600
        - !Ref AWS::NoValue

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    # Settings for a route that is not there yet would fail the deploy.
    DependsOn: [Fallback, ReconstructPost, EvaluatePost, ReviewPost, RepairPost, BatchPost]
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      RouteSettings:
        $default: {ThrottlingRateLimit: !Ref PageFilesPerSecond, ThrottlingBurstLimit: !Ref PageFileBurst}
        POST /v1/reversi/reconstruct: {ThrottlingRateLimit: !Ref SearchesPerSecond, ThrottlingBurstLimit: 5}
        POST /v1/reversi/evaluate: {ThrottlingRateLimit: !Ref SearchesPerSecond, ThrottlingBurstLimit: 5}
        POST /v1/reversi/review: {ThrottlingRateLimit: !Ref SearchesPerSecond, ThrottlingBurstLimit: 5}
        POST /v1/reversi/repair: {ThrottlingRateLimit: !Ref SearchesPerSecond, ThrottlingBurstLimit: 5}
        POST /v1/reversi/batch: {ThrottlingRateLimit: !Ref SearchesPerSecond, ThrottlingBurstLimit: 5}
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # The route, not the path: no text of the caller's reaches the log.
        Format: >-
          {"requestId": "$context.requestId", "time": "$context.requestTime", "ip": "$context.identity.sourceIp",
          "route": "$context.routeKey", "status": "$context.status", "latency": "$context.responseLatency",
          "functionRequestId": "$context.integration.requestId", "error": "$context.integrationErrorMessage"}

  RpslsIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt RpslsFunction.Arn
      PayloadFormatVersion: "2.0"

  RpslsPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/rpsls/{op}
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${RpslsIntegration}

  RpslsGet:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /v1/rpsls/{op}
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${RpslsIntegration}

  # The page, and whatever no other route takes, so that Referee answers it and not the gateway.
  Fallback:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: $default
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${RpslsIntegration}

  # A browser cannot sign a preflight, which the routes for any method would otherwise catch.
  Preflight:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasCors
    Properties:
      ApiId: !Ref Api
      RouteKey: OPTIONS /{proxy+}
      AuthorizationType: NONE
      Target: !Sub integrations/${RpslsIntegration}

  RpslsPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref RpslsFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  ReversiIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt ReversiFunction.Arn
      PayloadFormatVersion: "2.0"

  ReversiPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/{op}
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  ReversiGet:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /v1/reversi/{op}
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  ReversiFallback:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /v1/reversi/{op}
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  ReversiPreflight:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasCors
    Properties:
      ApiId: !Ref Api
      RouteKey: OPTIONS /v1/reversi/{op}
      AuthorizationType: NONE
      Target: !Sub integrations/${ReversiIntegration}

  # Each search has a route of its own, since a throttle is set by route.
  ReconstructPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/reconstruct
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  EvaluatePost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/evaluate
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  ReviewPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/review
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  RepairPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/repair
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  BatchPost:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /v1/reversi/batch
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${ReversiIntegration}

  ReversiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref ReversiFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*/*/v1/reversi/*

  RpslsErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An invocation of rpsls failed
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref RpslsFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopic], !Ref AWS::NoValue]

  RpslsThrottles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda throttled rpsls
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref RpslsFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ReversiErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An invocation of reversi failed
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref ReversiFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ReversiThrottles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda throttled reversi
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref ReversiFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ApiServerErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered with a 5xx
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopic], !Ref AWS::NoValue]

Outputs:
  Url:
    Value: !GetAtt Api.ApiEndpoint
  RpslsFunctionName:
    Value: !Ref RpslsFunction
  ReversiFunctionName:
    Value: !Ref ReversiFunction
