#include "base/platform.h"

#include <algorithm>
#include <cerrno>
#include <memory>

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace shadekiln {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void* findLibraryFunction(const char* library, const char* function) {
    void* handle = dlopen(library, RTLD_LAZY);
    return handle ? dlsym(handle, function) : nullptr;
}

std::error_code visitFolder(const char* path,
                            const std::function<void(std::string_view, EntryKind)>& visit) {
    const auto closeFolder = [](DIR* stream) { closedir(stream); };
    const std::unique_ptr<DIR, decltype(closeFolder)> folder(opendir(path), closeFolder);
    if (!folder) return {errno, std::generic_category()};
    while (const dirent* entry = readdir(folder.get())) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        struct stat status{};
        status.st_mode = DTTOIF(entry->d_type);
        if (entry->d_type == DT_UNKNOWN)
            fstatat(dirfd(folder.get()), entry->d_name, &status, AT_SYMLINK_NOFOLLOW);
        const EntryKind ifNoFolder = S_ISLNK(status.st_mode) ? EntryKind::Link : EntryKind::Other;
        visit(name, S_ISDIR(status.st_mode) ? EntryKind::Folder : ifNoFolder);
    }
    return {};
}

std::string_view readStartOfFile(const char* path, std::span<char> buffer) {
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) return {};
    struct stat status{};
    const bool isRegular = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    const ssize_t count = isRegular ? read(file, buffer.data(), buffer.size()) : 0;
    close(file);
    return {buffer.data(), static_cast<size_t>(std::max<ssize_t>(count, 0))};
}

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] size_t size) {
#ifdef __linux__
    constexpr size_t kHugePage = size_t{2} << 20;
    if (std::align(kHugePage, kHugePage, memory, size))
        madvise(memory, size / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace shadekiln
