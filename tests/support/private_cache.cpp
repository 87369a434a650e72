#include <cstdlib>

#include "tests/support/temporary_folder.h"

namespace shadekiln::test {
namespace {

/// Keeps every test, and every program that one starts, away from the user's own cache.
struct PrivateCache {
    PrivateCache() { setenv("SHADEKILN_CACHE_HOME", folder.path().c_str(), 1); }

    TemporaryFolder folder;
};

const PrivateCache kPrivateCache;

}  // namespace
}  // namespace shadekiln::test
