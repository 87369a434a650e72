#include <array>
#include <cerrno>
#include <csignal>
#include <span>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/helper_process.h"
#include "host/installation.h"

namespace shadekiln {
namespace {

/// Repeats `send` or `recv` until it has moved all the bytes. A closed socket raises no SIGPIPE.
template <typename Move, typename Byte>
bool moveAllBytes(Move move, int socket, Byte* data, size_t size) {
    for (std::span rest(data, size); !rest.empty();) {
        const ssize_t moved = move(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (moved < 0 && errno == EINTR) continue;
        if (moved <= 0) return false;
        rest = rest.subspan(moved);
    }
    return true;
}

/// The socket becomes the standard input. What the program prints is dropped.
std::optional<pid_t> spawnWithSocket(std::string program, int socket) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    const std::array<char*, 2> arguments{program.data(), nullptr};
    pid_t id = 0;
    const int error = posix_spawn(&id, program.c_str(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? std::optional(id) : std::nullopt;
}

}  // namespace

Channel::~Channel() {
    // Closing alone would not tell the other end while a fork of our host holds a copy.
    shutdown(socket_, SHUT_RDWR);
    close(socket_);
}

bool Channel::send(std::string_view message) const {
    const size_t size = message.size();
    return moveAllBytes(::send, socket_, reinterpret_cast<const char*>(&size), sizeof size) &&
           moveAllBytes(::send, socket_, message.data(), size);
}

std::optional<std::string> Channel::receive() const {
    size_t size = 0;
    if (!moveAllBytes(recv, socket_, reinterpret_cast<char*>(&size), sizeof size))
        return std::nullopt;
    std::string message(size, '\0');
    if (!moveAllBytes(recv, socket_, message.data(), size)) return std::nullopt;
    return message;
}

std::unique_ptr<HelperProcess> HelperProcess::start(std::string_view name) {
    const std::optional<Path> program = findInstalled(Path("lib/shadekiln") / name);
    std::array<int, 2> ends{};
    if (!program || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return nullptr;
    const std::optional<pid_t> id = spawnWithSocket(*program, ends[1]);
    close(ends[1]);
    if (id) return std::make_unique<HelperProcess>(*id, ends[0]);
    close(ends[0]);
    return nullptr;
}

HelperProcess::~HelperProcess() {
    channel_.reset();
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

Channel becomeHelper(unsigned maxSeconds) {
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    // Blocked and ignored signals are inherited, and would keep the alarm or Ctrl+C from ending us.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGALRM, SIG_DFL);
    alarm(maxSeconds);
    return Channel(STDIN_FILENO);
}

}  // namespace shadekiln
