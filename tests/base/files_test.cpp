#include "base/files.h"

#include <gtest/gtest.h>

#include "tests/support/temporary_folder.h"

namespace shadekiln {
namespace {

TEST(Files, AReplacedOneKeepsItsPermissions) {
    constexpr auto kPrivate =
        std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    const test::TemporaryFolder folder;
    const Path file = folder.write("scene.yaml", "old");
    std::filesystem::permissions(file, kPrivate);
    ASSERT_TRUE(writeFile(file, "new"));
    EXPECT_EQ(*readFile(file), "new");
    EXPECT_EQ(std::filesystem::status(file).permissions(), kPrivate);
}

}  // namespace
}  // namespace shadekiln
