#!/usr/bin/env bash
# Lints the OpenAPI document with Redocly, which is fetched for the purpose and is no dependency. A warning fails too.
set -euo pipefail
REDOCLY=@redocly/cli@2.83.0

document=$(realpath "${1:-$(dirname "$0")/../openapi/openapi.json}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

npm install --prefix . --no-audit --no-fund --ignore-scripts --loglevel=error "$REDOCLY"
REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
  node_modules/.bin/redocly lint --extends=recommended-strict --format=stylish "$document"
