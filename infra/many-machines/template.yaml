AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Jobs in which Referee's deployed reversi function reviews every game of a CSV file

Parameters:
  ReversiFunctionName:
    Description: The output of that name of Referee's main stack, which has to be in the same account and region.
    Type: String
    # A wildcard would let the role invoke other functions.
    AllowedPattern: "[A-Za-z0-9_-]+"

Resources:
  Bucket:
    Type: AWS::S3::Bucket

  Machine:
    Type: AWS::Serverless::StateMachine
    Properties:
      # The role has to name the machine, and cannot refer to it without a cycle.
      Name: !Ref AWS::StackName
      DefinitionUri: review.asl.yaml
      DefinitionSubstitutions:
        Bucket: !Ref Bucket
        Function: !Ref ReversiFunctionName
      Role: !GetAtt MachineRole.Arn

  MachineRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: states.amazonaws.com}
            Action: sts:AssumeRole
            Condition:
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
      Policies:
        - PolicyName: review-games
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource:
                  - !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:${ReversiFunctionName}
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub arn:${AWS::Partition}:s3:::${Bucket}/games/*
              # Without it, S3 calls a file that is not there forbidden.
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !Sub arn:${AWS::Partition}:s3:::${Bucket}
                Condition:
                  StringLike: {s3:prefix: games/*}
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub arn:${AWS::Partition}:s3:::${Bucket}/answers/*
              # The map uploads its report in parts.
              - Effect: Allow
                Action: [s3:PutObject, s3:GetObject, s3:ListMultipartUploadParts, s3:AbortMultipartUpload]
                Resource: !Sub arn:${AWS::Partition}:s3:::${Bucket}/reports/*
              # The map runs each batch as an execution of this same machine.
              - Effect: Allow
                Action: states:StartExecution
                Resource:
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}
              - Effect: Allow
                Action: states:DescribeExecution
                Resource:
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}:*
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}/*
              - Effect: Allow
                Action: states:DescribeMapRun
                Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:mapRun:${AWS::StackName}/*

Outputs:
  BucketName:
    Value: !Ref Bucket
  MachineArn:
    Value: !Ref Machine
