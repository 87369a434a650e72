#include <algorithm>
#include <cstdlib>
#include <set>

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "base/text.h"
#include "tests/docs/shown_commands.h"
#include "tests/support/temporary_folder.h"

namespace shadekiln::test {
namespace {

namespace fs = std::filesystem;

/// A command that cannot run here as it is written, and the most of it that can.
struct StandIn {
    std::string_view start;
    std::string_view instead;  ///< `{}` is the command.
};

constexpr auto kStandIns = std::to_array<StandIn>({
    // They compile for minutes, and then run these very tests.
    {"scripts/", "./without-compiling {}"},
    {"scripts/demo", "./without-compiling {} && test -s clone/out/showcase.png"},
    // They need Emscripten and Node, and CI runs them after this test.
    {"scripts/web", "bash -n \"$SOURCE\"/{}"},
    // It is what runs this test in CI.
    {".ci/run", "bash -n \"$SOURCE\"/{}"},
    // All of it takes 20 minutes.
    {"bench/run.py", "{} --only overdraw shader Fresnel --sizes 32x32 --msaa 1 --rounds 1"},
    // It would compile the whole library again, after it was configured for real.
    {"cmake --build out/fetched", "{} --target all -- -t query"},
    // A clone would hold the last commit, and not the files that are being tested.
    {"cmake -S examples/library -B out/fetched",
     "{} -DFETCHCONTENT_SOURCE_DIR_SHADEKILN=\"$SOURCE\""},
    // They would change the machine.
    {"sudo apt-get install", "apt-get --simulate --no-install-recommends install ./out/*.deb"},
    // scripts/test-package installs the package, which is not built yet.
    {"npm install", "true"},
    // It runs until Ctrl+C, so it must only last for a while.
    {"shadekiln view", "BROWSER=true timeout 2 {} || test $? = 124"},
    // It runs until its input ends.
    {"shadekiln lsp", "{} </dev/null"},
    // A minimal system has no man.
    {"man shadekiln", "grep -q 'shadekiln render' ~/.local/share/man/man1/shadekiln.1"},
});

std::string runnable(const std::string& command) {
    const StandIn* chosen = nullptr;
    for (const StandIn& standIn : kStandIns) {
        if (command.starts_with(standIn.start)) chosen = &standIn;
    }
    return chosen ? fmt::format(fmt::runtime(chosen->instead), command) : command;
}

std::vector<Path> pages() {
    std::vector<Path> found;
    for (const char* folder : {".", "docs"}) {
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.path().extension() == ".md") found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

/// A reader's folder: a built clone of the repository, with a few shaders and a project in it.
class Manual : public testing::Test {
protected:
    void SetUp() override {
        fs::copy("tests/docs/workspace", folder_.path(), fs::copy_options::recursive);
        fs::create_directory_symlink(SHADEKILN_BUILD, folder_.path() / "build");
        run("source prepare");
    }

    void run(const std::string& command, int expected = 0) {
        folder_.write("command", fmt::format("export SOURCE=\"$PWD\" PATH=\"{1}/bin:$PATH\" "
                                             "HOME='{0}/home' CXX='{2}' CC='{3}' "
                                             "SHARD=1/2\n"
                                             "cd '{0}'\nexec >output 2>&1\n{4}\n",
                                             folder_.path().string(), SHADEKILN_BUILD,
                                             SHADEKILN_COMPILER, SHADEKILN_C_COMPILER, command));
        const int status =
            std::system(fmt::format("bash -e '{}/command'", folder_.path().string()).c_str());
        EXPECT_EQ(WEXITSTATUS(status), expected) << command << '\n' << output();
    }
    std::string output() const { return *Files().read(folder_.path() / "output"); }

    /// The lines of the help that start with this.
    std::vector<std::string> helpLines(std::string_view command, std::string_view start) {
        run(fmt::format("shadekiln {} --help", command));
        const std::string help = output();
        std::vector<std::string> lines;
        for (const std::string_view line : split(help, "\n")) {
            if (line.starts_with(start)) lines.emplace_back(line);
        }
        return lines;
    }

    std::vector<std::string> commandNames() {
        std::vector<std::string> names;
        for (const std::string& example : helpLines("", "shadekiln "))
            names.emplace_back(split(example, " ")[1]);
        return names;
    }

    TemporaryFolder folder_;
};

TEST_F(Manual, EveryCommandOnEveryPageRuns) {
    std::set<std::string> done;
    for (const Path& page : pages()) {
        SCOPED_TRACE(page.string());
        for (const std::string& line : shownCommands(*Files().read(page))) {
            constexpr std::string_view kExits = "# exits ";
            const size_t status = line.find(kExits);
            const std::string command(trim(std::string_view(line).substr(0, line.find(" # "))));
            if (done.insert(command).second)
                run(runnable(command),
                    status == std::string::npos ? 0 : line[status + kExits.size()] - '0');
        }
    }
    EXPECT_GT(done.size(), 60);
}

TEST_F(Manual, TheHelpsExamplesRunAndTheManualHasEveryOption) {
    std::string manual;
    for (const Path& page : pages()) manual += *Files().read(page);
    const std::vector<std::string> names = commandNames();
    EXPECT_THAT(names, testing::Contains("render"));
    for (const std::string& name : names) {
        for (const std::string& example : helpLines(name, "shadekiln ")) run(runnable(example));
        for (const std::string& option : helpLines(name, "-"))
            EXPECT_TRUE(manual.find(split(option, " ,").front()) != std::string::npos)
                << name << ' ' << option;
    }
}

TEST_F(Manual, TheLibrarysPageHasAProgramThatWorks) {
    run("sed -n '/^```cpp/,/^```$/{/^```/!p}' \"$SOURCE/docs/library.md\" >first.cpp\n"
        "$CXX -std=c++20 -I \"$SOURCE/include\" first.cpp -L build/lib -lshadekiln\n"
        "LD_LIBRARY_PATH=build/lib ./a.out\n"
        "test -s ball.png");
}

TEST(Pages, EveryLinkLeadsSomewhere) {
    for (const Path& page : pages()) {
        for (const std::string& link : linkTargets(*Files().read(page))) {
            if (link.starts_with("http")) continue;
            const size_t hash = link.find('#');
            const Path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            EXPECT_TRUE(fs::exists(target)) << page << ' ' << link;
            if (hash == std::string::npos || !fs::exists(target)) continue;
            EXPECT_THAT(anchorsOf(*Files().read(target)), testing::Contains(link.substr(hash + 1)))
                << page;
        }
    }
}

TEST(Pages, CommandsAreFoundInEachForm) {
    EXPECT_THAT(shownCommands("`shadekiln bench`, `shadekiln check PATH...`, `shadekiln check a`\n"
                              "```sh\n# no\nb \\\n  c\n```\n```text\nno\n```\n"
                              "```console\n$ d\nno\n```\n```yaml\n  - run: e\n```"),
                testing::ElementsAre("shadekiln check a", "b c", "d", "e"));
}

}  // namespace
}  // namespace shadekiln::test
