#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/file_search.h"
#include "host/files.h"

namespace shadekiln::import::unity {

constexpr size_t kGuidDigits = 32;

/// Finds assets by the GUIDs in their .meta files. Opening files costs far more than listing them,
/// so .meta files are read one extension at a time, as they are needed, and other packages are
/// listed only when the project's own folders have no answer.
class GuidIndex {
public:
    GuidIndex(Files files, const Path& root);

    /// Looks at assets with these extensions, given in lower case as in ".mat .asset", or at all if
    /// none is given. The path is that of the .meta file's asset, which need not exist.
    std::optional<Path> find(std::string_view guid, std::string_view extensions = {});

    /// Unity passes over folders that end in `~`, such as a package's samples, until they are
    /// copied into Assets. A file in one can find the rest of it all the same.
    void addSamplesAround(const Path& file);

    /// Another asset of the same kind whose GUID is that of one which was found.
    std::optional<Path> twinOf(const Path& asset) const;

    /// After `find` has failed: a folder, or a .meta file of such an asset, that may hide the GUID.
    /// It is an error if Unity would find a GUID there.
    std::optional<Diagnostic> blindSpot(std::string_view extensions) const;

    /// The first asset that has this file name, in any letter case.
    std::optional<Path> findByName(const Path& name);

private:
    struct Asset {
        std::string path() const { return std::string(folder->prefix).append(name); }

        const FilesInFolder* folder;
        std::string_view name;
    };
    struct Entry {
        std::string_view guid() const { return {digits.data(), digits.size()}; }

        std::array<char, kGuidDigits> digits{};
        size_t asset = 0;
    };
    struct Group {
        std::vector<Asset> assets;                   ///< Of two with one GUID, the first wins.
        std::optional<std::vector<Entry>> guids;     ///< Sorted.
        std::map<std::string, const Asset*> byName;  ///< In lower case.
        std::optional<Diagnostic> firstFault;
    };
    struct Area {
        std::vector<Path> folders;
        int maxDepth = 0;
        std::vector<FilesInFolder> metas;
        std::optional<std::map<std::string, Group, std::less<>>> byExtension;
        std::vector<Diagnostic> faults;
    };

    std::map<std::string, Group, std::less<>>& groupsOf(Area& area);
    void addLocalPackages();
    void readGuids(Group& group);
    std::optional<Path> findIn(Group& group, std::string_view guid);

    Files files_;
    std::vector<Area> areas_;
    /// The project whose `file:` packages have not been added as an area yet.
    std::optional<Path> project_;
    std::map<Path, Path> twins_;
};

/// The path of an asset's .meta file.
Path metaPathOf(Path asset);

}  // namespace shadekiln::import::unity
