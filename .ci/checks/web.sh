# Lints and type-checks the web site, and drives each of its pages in Chromium.
. .ci/tools.sh
need_debian chromium fonts-liberation poppler-utils
cd web
bash prepare.sh
npm run check
CI=1 npm test
