-- Each requestId that was answered, outside draws. Rows are kept for good.
CREATE TABLE IF NOT EXISTS answered_request (
  scope      VARCHAR(100) NOT NULL,
  -- Bytes, because MySQL ignores trailing spaces when it compares text.
  request_id VARBINARY(64) NOT NULL,
  request    MEDIUMBLOB,
  answer     MEDIUMBLOB,
  PRIMARY KEY (scope, request_id)
) $TABLE;
