#include "stage/folder.h"

#include <algorithm>
#include <limits>

#include "base/file_search.h"

namespace shadekiln::stage {
namespace {

namespace fs = std::filesystem;

bool holdsUnitysCaches(const Path& folder) {
    std::error_code missing;
    return folder.filename() == "Library" && fs::exists(folder.parent_path() / "Assets", missing);
}

bool leadsOutOf(const Path& link, const Path& folder) {
    std::error_code ignored;
    const Path way = fs::relative(link, folder, ignored);
    return way.empty() || *way.begin() == "..";
}

}  // namespace

std::vector<Path> inputsUnder(const Path& folder, std::initializer_list<InputKind> kinds,
                              Diagnostics& diagnostics) {
    // Through a stranger's link, each YAML file of the machine could be read and quoted.
    const FoundFiles found = findFiles({folder}, {.depth = std::numeric_limits<int>::max(),
                                                  .followsLinks = false,
                                                  .skips = holdsUnitysCaches});
    for (const Diagnostic& fault : found.faults) diagnostics.add(fault);
    for (const Path& link : found.links) {
        if (!leadsOutOf(link, folder)) continue;
        diagnostics.add(
            withSeverity(Severity::Warning, fileError(link, "folder-link",
                                                      "this link leads out of the folder, so it is "
                                                      "not searched; name it to use its files")));
    }
    std::vector<Path> inputs;
    for (const Path file : found.files) {
        if (!isHiddenFromUnity(file.filename().native()) &&
            std::ranges::count(kinds, inputKindOf(file)) > 0)
            inputs.push_back(file);
    }
    std::ranges::sort(inputs);
    return inputs;
}

}  // namespace shadekiln::stage
