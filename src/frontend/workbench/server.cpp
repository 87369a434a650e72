#include "frontend/workbench/server.h"

#include <condition_variable>
#include <thread>

#include "frontend/lsp/server.h"
#include "frontend/workbench/workbench.h"

namespace shadekiln::workbench {

class Server::Loop {
public:
    Loop(const Options& options, Send send)
        : outbox_(std::move(send)),
          workbench_(options, outbox_),
          host_(workbench_.host()),
          thread_([this] { run(); }) {}

    ~Loop() {
        post([this] { isEnding_ = true; });
        thread_.join();
    }

    void receive(std::string bytes) {
        Result<Packet> packet = decodePacket(std::move(bytes));
        // The workbench then says that it knows no such call.
        if (!packet) packet = Packet{{{"id", nullptr}, {"method", packet.error().message}}};
        Json& json = packet->json;
        if (json["event"] == "language") return tellLanguageServer(json["params"]);
        if (json["method"] == "hello") endLanguageServer();
        post([&] { calls_.push_back(*std::move(packet)); });
    }

    void disconnect() {
        endLanguageServer();
        post([this] { calls_.push_back({{{"method", "goodbye"}}}); });
    }

private:
    void post(const std::function<void()>& change) {
        const std::scoped_lock lock(mutex_);
        change();
        hasNews_.notify_one();
    }

    /// It has threads of its own, and so never waits for a picture.
    void tellLanguageServer(const Json& params) {
        if (!params.contains("message") || !params["message"].is_string()) return;
        const std::scoped_lock lock(languageMutex_);
        if (!language_) {
            // Its check of all variants should not slow the picture down.
            language_.emplace(Host{host_.files, host_.cache, Threads(1)},
                              [this](const std::string& message) {
                                  outbox_.tell("language", {{"message", message}});
                              });
        }
        language_->receive(params["message"].get_ref<const std::string&>());
    }

    void endLanguageServer() {
        const std::scoped_lock lock(languageMutex_);
        language_.reset();
    }

    void run() {
        for (bool goesOn = true; goesOn;) {
            const std::optional<SteadyClock::time_point> due = workbench_.dueAt();
            std::unique_lock lock(mutex_);
            const auto isCalled = [&] { return !calls_.empty() || isEnding_; };
            if (due) {
                hasNews_.wait_until(lock, *due, isCalled);
            } else {
                hasNews_.wait(lock, isCalled);
            }
            std::vector<Packet> calls = std::exchange(calls_, {});
            goesOn = !isEnding_;
            lock.unlock();
            host_.threads.run([&] {
                if (!calls.empty()) workbench_.answer(std::move(calls));
                if (goesOn) workbench_.work(SteadyClock::now());
            });
        }
    }

    Outbox outbox_;
    Workbench workbench_;
    Host host_;
    std::mutex languageMutex_;
    std::optional<lsp::Server> language_;
    std::mutex mutex_;
    std::condition_variable hasNews_;
    std::vector<Packet> calls_;
    bool isEnding_ = false;
    std::thread thread_;
};

Server::Server(const Options& options, Send send)
    : loop_(std::make_unique<Loop>(options, std::move(send))) {}

Server::~Server() = default;

void Server::receive(std::string packet) {
    loop_->receive(std::move(packet));
}

void Server::disconnect() {
    loop_->disconnect();
}

}  // namespace shadekiln::workbench
