# The C library: its header is fresh, and C programs built against it pass under valgrind.
. .ci/tools.sh
need_debian make g++ pkgconf valgrind jq clang-format cppcheck
make --silent -C bindings/c lint test
