#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace shadekiln {

/// One end of a socket that carries whole messages.
class Channel {
public:
    explicit Channel(int socket) : socket_(socket) {}
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    /// False if the other end is gone.
    bool send(std::string_view message) const;
    /// Nothing if the other end is gone.
    std::optional<std::string> receive() const;

private:
    int socket_;
};

/// One of our programs in lib/shadekiln, for work that may crash or hang. It is spawned, not
/// forked, so it inherits none of the memory, locks, signal handlers or open files of our host.
class HelperProcess {
public:
    /// Null if the program is not there or cannot be run.
    static std::unique_ptr<HelperProcess> start(std::string_view name);
    HelperProcess(int id, int socket) : id_(id), channel_(std::in_place, socket) {}
    /// Waits for the end of the program, which must exit once its channel is closed.
    ~HelperProcess();
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;

    const Channel& channel() const { return *channel_; }

private:
    int id_;
    std::optional<Channel> channel_;
};

/// For the helper's own main: returns the channel to its parent. From then on, the helper leaves no
/// core file, and ends after `maxSeconds`, unless that is 0.
Channel becomeHelper(unsigned maxSeconds);

}  // namespace shadekiln
