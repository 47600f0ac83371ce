# Lints and type-checks the web site, and drives each of its pages in Chromium and Firefox.
. .ci/tools.sh
need_debian chromium firefox-esr fonts-liberation poppler-utils
cargo build --quiet --locked -p parlour-server
cd web
bash prepare.sh
npm run check
CI=1 npm test
