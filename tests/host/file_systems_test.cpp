#include <array>

#include <gmock/gmock.h>

#include "base/text.h"
#include "host/disk_file_system.h"
#include "host/file_search.h"
#include "host/memory_file_system.h"
#include "tests/support/temporary_folder.h"

namespace shadekiln {
namespace {

const std::vector<std::pair<Path, std::string>> kTree{{"Assets/Art/Wall.png", "bricks"},
                                                      {"Assets/Art/wall.PNG", "stones"},
                                                      {"Assets/a.txt",
                                                       "\xEF\xBB\xBF"
                                                       "a\rb"},
                                                      {"Assets/.hidden/b.png", "unseen"},
                                                      {"empty", ""}};

void writeTree(const Files& files, const Path& root, size_t first = 0, size_t step = 1) {
    for (size_t i = first; i < kTree.size(); i += step)
        ASSERT_TRUE(files.write(root / kTree[i].first, kTree[i].second));
}

std::string outcomeOf(const Result<std::string>& result) {
    return result ? *result : toString(result.error());
}

std::string outcomeOf(const Status& status) {
    return status ? "fine" : toString(status.error());
}

/// All that can be found out about the tree, and about paths that lead nowhere.
std::vector<std::string> survey(const Files& files, const Path& root) {
    std::vector<std::string> lines = findFiles(files, {root}, {".png", kMaxProjectDepth}).files;
    for (const char* name :
         {"Assets", "Assets/", "Assets/Art/Wall.png", "assets\\ART\\WALL.png", "Assets/a.txt",
          "Assets/Art/../a.txt", "./empty", "empty/below", "missing", "missing/below"}) {
        const Path path = root / name;
        std::array<char, 3> bytes{};
        std::span<char> part(bytes);
        const std::error_code unread = files.system().read(path, 4, part);
        const std::error_code unlisted = files.system().list(path, [](auto, auto) {});
        lines.push_back(fmt::format(
            "{}: {} {} {} {} {} | {} | {} | {} | {} | {} | {} | {} | {} | {}", name,
            files.exists(path), files.isFile(path), files.isFolder(path),
            files.system().status(path).size, files.isSameFile(path, root / "Assets/a.txt"),
            files.realPath(path).string(), files.find(root, name).value_or("not found").string(),
            outcomeOf(files.read(path)), outcomeOf(files.read(path, 1)),
            outcomeOf(files.readText(path)), outcomeOf(files.checkFolder(path)),
            join(files.namesIn(path), ","), unlisted.message(),
            unread ? unread.message() : std::string(part.begin(), part.end())));
    }
    for (const char* name : {"Assets", "empty/below"})
        lines.push_back(outcomeOf(files.write(root / name, "new")));
    return lines;
}

std::shared_ptr<FileSystem> memoryOverDisk() {
    return std::make_shared<MemoryFileSystem>(std::make_shared<DiskFileSystem>());
}

TEST(FileSystems, InMemoryAndOnDiskAgree) {
    const test::TemporaryFolder folder;
    const Path root = Files().realPath(folder.path());
    const Files memory(std::make_shared<MemoryFileSystem>());
    const Files mixed(memoryOverDisk());
    writeTree(memory, root);
    writeTree(mixed, root, 0, 2);
    EXPECT_TRUE(std::filesystem::is_empty(root));
    writeTree(Files(), root, 1, 2);
    const std::vector<std::string> ofMixed = survey(mixed, root);

    writeTree(Files(), root);
    const std::vector<std::string> ofDisk = survey(Files(), root);
    EXPECT_THAT(ofDisk, testing::Contains(testing::HasSubstr("Art/Wall.png | bricks |")));
    EXPECT_THAT(survey(memory, root), testing::ElementsAreArray(ofDisk));
    EXPECT_THAT(ofMixed, testing::ElementsAreArray(ofDisk));
}

TEST(FileSearch, SortsByDepthAndNameAndKeepsOddNames) {
    const Files files(std::make_shared<MemoryFileSystem>());
    for (const char* path : {"/p/a/b.png", "/p/z.PNG", "/p/ c .png", "/p/c.txt", "/p/.a/d.png"})
        ASSERT_TRUE(files.write(path, ""));
    EXPECT_THAT(findFiles(files, {"/p"}, {".png", kMaxProjectDepth}).files,
                testing::ElementsAre("/p/ c .png", "/p/z.PNG", "/p/a/b.png"));
}

TEST(FileSystems, InMemoryHideTheFileBeneathByAnyLink) {
    const test::TemporaryFolder folder;
    const Path file = folder.write("real/a.cginc", "saved");
    std::filesystem::create_symlink("real", folder.path() / "link");
    const Files files(memoryOverDisk());
    ASSERT_TRUE(files.write(folder.path() / "link/a.cginc", "unsaved"));
    EXPECT_EQ(*files.read(file), "unsaved");
    EXPECT_EQ(*files.read(folder.path() / "link/a.cginc"), "unsaved");
    std::filesystem::create_symlink("real/a.cginc", folder.path() / "b.cginc");
    EXPECT_EQ(*files.read(folder.path() / "b.cginc"), "unsaved");
    EXPECT_THAT(files.namesIn(folder.path() / "real"), testing::ElementsAre("a.cginc"));
    EXPECT_EQ(*Files().read(file), "saved");
}

}  // namespace
}  // namespace shadekiln
