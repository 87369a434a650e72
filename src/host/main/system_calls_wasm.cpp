// The system calls under the C library, for our programs in WebAssembly. Emscripten's own would
// send each to the main thread, and know nothing of drives. These run on the thread that makes
// them.
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <span>

#include <dirent.h>
#include <emscripten/threading.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>
#include <wasi/api.h>

#include "host/javascript.h"

namespace shadekiln::js {
namespace {

/// As a shell reports SIGPIPE, which Node ignores.
constexpr int kBrokenPipeStatus = 141;

struct OpenFile {
    std::string path;
    int flags = 0;
    int handle = -1;  ///< Node's. A folder has none.
    int64_t position = 0;
    bool hasSought = false;  ///< Until then it may be a pipe, which takes no position.
    std::string entries;     ///< Of a folder: each is a byte for its type, its name and a zero.
};

class Descriptors {
public:
    int add(OpenFile file) {
        const std::scoped_lock lock(mutex_);
        int descriptor = STDERR_FILENO + 1;
        while (files_.contains(descriptor)) ++descriptor;
        files_.emplace(descriptor, std::move(file));
        return descriptor;
    }
    OpenFile* find(int descriptor) {
        const std::scoped_lock lock(mutex_);
        const auto found = files_.find(descriptor);
        return found == files_.end() ? nullptr : &found->second;
    }
    void remove(int descriptor) {
        const std::scoped_lock lock(mutex_);
        files_.erase(descriptor);
    }

private:
    std::mutex mutex_;
    std::map<int, OpenFile> files_;
};

Descriptors& descriptors() {
    static auto* all = new Descriptors;
    return *all;
}

std::string pathAt(int folder, const char* path) {
    const OpenFile* start = *path == '/' ? nullptr : descriptors().find(folder);
    return start ? start->path + '/' + path : path;
}

int outcomeOf(const Reply& reply) {
    return -reply.error;
}

int fillStatus(std::string_view function, Argument subject, struct stat* status) {
    std::array<int64_t, 6> fields{};
    if (const int error = call(function, {subject, {fields.data(), sizeof fields}}).error)
        return -error;
    const auto [device, node, mode, owner, size, changed] = fields;
    *status = {};
    status->st_dev = device;
    status->st_ino = node;
    status->st_mode = mode;
    status->st_uid = owner;
    status->st_size = size;
    status->st_mtim = {changed / 1'000'000'000, static_cast<long>(changed % 1'000'000'000)};
    return 0;
}

Reply writeOutput(int descriptor, Argument bytes) {
    static const std::array<bool, 2> kIsTerminal{isatty(STDOUT_FILENO) != 0,
                                                 isatty(STDERR_FILENO) != 0};
    if (kIsTerminal[descriptor - STDOUT_FILENO])
        return callOnMainThread("writeToTerminal", {descriptor, bytes});
    Reply reply = call("write", {descriptor, bytes, -1});
    if (reply.error == EPIPE) callOnMainThread("exit", {kBrokenPipeStatus});
    return reply;
}

Reply transfer(std::string_view function, int descriptor, Argument bytes) {
    OpenFile* file = descriptors().find(descriptor);
    if (!file) return {.error = EBADF};
    Reply reply = call(function, {file->handle, bytes, file->hasSought ? file->position : -1});
    file->position += reply.number;
    return reply;
}

/// Moves the pieces in turn, until one is moved only in part.
template <typename Piece, typename Move>
__wasi_errno_t moveAll(std::span<const Piece> pieces, __wasi_size_t* moved, const Move& move) {
    *moved = 0;
    for (const Piece& piece : pieces) {
        if (piece.buf_len == 0) continue;
        const Reply reply = move(Argument(piece.buf, piece.buf_len));
        if (reply.error != 0) return *moved > 0 ? 0 : reply.error;
        *moved += reply.number;
        if (reply.number < piece.buf_len) break;
    }
    return 0;
}

}  // namespace

extern "C" {

int __syscall_openat(int folder, const char* name, int flags, ...) {
    OpenFile file{pathAt(folder, name), flags};
    if ((flags & O_DIRECTORY) != 0) {
        struct stat status{};
        if (const int failure =
                fillStatus((flags & O_NOFOLLOW) != 0 ? "lstat" : "stat", file.path, &status))
            return failure;
        return S_ISDIR(status.st_mode) ? descriptors().add(std::move(file)) : -ENOTDIR;
    }
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    const Reply opened = call("open", {file.path, flags, mode});
    file.handle = static_cast<int>(opened.number);
    return opened.error != 0 ? -opened.error : descriptors().add(std::move(file));
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t descriptor) {
    const OpenFile* file = descriptors().find(descriptor);
    if (!file) return EBADF;
    const int error = file->handle < 0 ? 0 : call("close", {file->handle}).error;
    descriptors().remove(descriptor);
    return error;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t descriptor, const __wasi_iovec_t* pieces, size_t count,
                              __wasi_size_t* moved) {
    return moveAll(std::span(pieces, count), moved, [&](Argument buffer) {
        if (descriptor != STDIN_FILENO) return transfer("read", descriptor, buffer);
        return *moved == 0 ? callOnMainThread("readInput", {buffer}) : Reply();
    });
}

__wasi_errno_t __wasi_fd_pread(__wasi_fd_t descriptor, const __wasi_iovec_t* pieces, size_t count,
                               __wasi_filesize_t offset, __wasi_size_t* moved) {
    const OpenFile* file = descriptors().find(descriptor);
    if (!file) return EBADF;
    return moveAll(std::span(pieces, count), moved, [&](Argument buffer) {
        return call("read", {file->handle, buffer, offset + *moved});
    });
}

__wasi_errno_t __wasi_fd_write(__wasi_fd_t descriptor, const __wasi_ciovec_t* pieces, size_t count,
                               __wasi_size_t* moved) {
    return moveAll(std::span(pieces, count), moved, [&](Argument bytes) {
        const bool isStandard = descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO;
        return isStandard ? writeOutput(descriptor, bytes) : transfer("write", descriptor, bytes);
    });
}

int __syscall_fstat64(int descriptor, struct stat* status) {
    if (descriptor <= STDERR_FILENO) return fillStatus("fstat", descriptor, status);
    const OpenFile* file = descriptors().find(descriptor);
    if (!file) return -EBADF;
    return file->handle < 0 ? fillStatus("stat", file->path, status)
                            : fillStatus("fstat", file->handle, status);
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t descriptor, __wasi_filedelta_t offset,
                              __wasi_whence_t origin, __wasi_filesize_t* position) {
    OpenFile* file = descriptors().find(descriptor);
    if (!file) return ESPIPE;
    struct stat status{};
    if (origin == SEEK_END && __syscall_fstat64(descriptor, &status) != 0) return EIO;
    offset += origin == SEEK_CUR ? file->position : status.st_size;
    if (offset < 0) return EINVAL;
    *position = file->position = offset;
    file->hasSought = true;
    return 0;
}

/// The C library asks this only to tell a terminal.
__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t descriptor, __wasi_fdstat_t* status) {
    const bool isTerminal = descriptor <= STDERR_FILENO && call("isatty", {descriptor}).number != 0;
    *status = {};
    if (isTerminal) status->fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE;
    return 0;
}

int __syscall_ioctl(int descriptor, int /*request*/, ...) {
    return isatty(descriptor) ? -EINVAL : -ENOTTY;
}

int __syscall_fcntl64(int descriptor, int command, ...) {
    const OpenFile* file = descriptors().find(descriptor);
    if (!file) return -EBADF;
    // No program is ever started that could inherit it.
    if (command == F_SETFD) return 0;
    return command == F_GETFL ? file->flags : -EINVAL;
}

int __syscall_newfstatat(int folder, const char* path, struct stat* status, int flags) {
    return fillStatus((flags & AT_SYMLINK_NOFOLLOW) != 0 ? "lstat" : "stat", pathAt(folder, path),
                      status);
}

int __syscall_stat64(const char* path, struct stat* status) {
    return __syscall_newfstatat(AT_FDCWD, path, status, 0);
}

int __syscall_lstat64(const char* path, struct stat* status) {
    return __syscall_newfstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int __syscall_getdents64(int descriptor, dirent* entries, size_t size) {
    OpenFile* folder = descriptors().find(descriptor);
    if (!folder) return -EBADF;
    if (folder->position == 0) {
        Reply listing = call("list", {folder->path});
        if (listing.error != 0) return -listing.error;
        folder->entries = std::move(listing.bytes);
    }
    size_t filled = 0;
    while (folder->position < std::ssize(folder->entries)) {
        const char* listed = &folder->entries[folder->position];
        const size_t nameSize = std::strlen(listed);
        // A name from Windows or macOS can be longer in UTF-8 than d_name.
        const size_t length = (offsetof(dirent, d_name) + nameSize + 7) / 8 * 8;
        if (filled + length > size) break;
        auto* entry = reinterpret_cast<dirent*>(reinterpret_cast<char*>(entries) + filled);
        entry->d_ino = 1;
        entry->d_off = folder->position += nameSize + 1;
        entry->d_reclen = length;
        entry->d_type = *listed;
        std::memcpy(entry->d_name, listed + 1, nameSize);
        filled += length;
    }
    return static_cast<int>(filled);
}

int __syscall_readlinkat(int folder, const char* path, char* target, size_t size) {
    const Reply reply = call("readlink", {pathAt(folder, path)});
    return reply.error != 0 ? -reply.error : static_cast<int>(reply.bytes.copy(target, size));
}

int __syscall_getcwd(char* target, size_t size) {
    const Reply reply = call("cwd");
    if (reply.error != 0) return -reply.error;
    if (reply.bytes.size() >= size) return -ERANGE;
    std::strcpy(target, reply.bytes.c_str());
    return static_cast<int>(reply.bytes.size()) + 1;
}

int __syscall_faccessat(int folder, const char* path, int mode, int /*flags*/) {
    return outcomeOf(call("access", {pathAt(folder, path), mode}));
}

int __syscall_mkdirat(int folder, const char* path, int mode) {
    return outcomeOf(call("mkdir", {pathAt(folder, path), mode}));
}

int __syscall_unlinkat(int folder, const char* path, int flags) {
    return outcomeOf(
        call((flags & AT_REMOVEDIR) != 0 ? "rmdir" : "unlink", {pathAt(folder, path)}));
}

int __syscall_rmdir(const char* path) {
    return __syscall_unlinkat(AT_FDCWD, path, AT_REMOVEDIR);
}

int __syscall_renameat(int folder, const char* path, int newFolder, const char* newPath) {
    return outcomeOf(call("rename", {pathAt(folder, path), pathAt(newFolder, newPath)}));
}

int __syscall_fchmodat2(int folder, const char* path, int mode, int /*flags*/) {
    return outcomeOf(call("chmod", {pathAt(folder, path), mode}));
}

int __syscall_chmod(const char* path, int mode) {
    return __syscall_fchmodat2(AT_FDCWD, path, mode, 0);
}

int __syscall_fchmod(int descriptor, int mode) {
    const OpenFile* file = descriptors().find(descriptor);
    return file ? __syscall_chmod(file->path.c_str(), mode) : -EBADF;
}

int __syscall_utimensat(int folder, const char* path, const timespec* times, int /*flags*/) {
    return times ? -ENOSYS : outcomeOf(call("touch", {pathAt(folder, path)}));
}

int __syscall_fstatfs64(int descriptor, size_t /*size*/, struct statfs* disk) {
    constexpr int kBlockSize = 1 << 20;
    const OpenFile* file = descriptors().find(descriptor);
    if (!file) return -EBADF;
    const Reply freeBytes = call("freeBytes", {file->path});
    *disk = {};
    disk->f_bsize = disk->f_frsize = kBlockSize;
    disk->f_bavail = freeBytes.number / kBlockSize;
    return -freeBytes.error;
}

int __syscall_geteuid32() {
    return static_cast<int>(call("geteuid").number);
}

int emscripten_num_logical_cores() {
    static const auto kCount = static_cast<int>(call("coreCount").number);
    return kCount;
}

char* getenv(const char* name) {
    static std::mutex mutex;
    static auto& known = *new std::map<std::string, Reply>;
    const std::scoped_lock lock(mutex);
    const auto [variable, isNew] = known.try_emplace(name);
    if (isNew) variable->second = call("getenv", {variable->first});
    return variable->second.error != 0 ? nullptr : variable->second.bytes.data();
}

char* secure_getenv(const char* name) {
    return getenv(name);
}

}  // extern "C"

}  // namespace shadekiln::js
