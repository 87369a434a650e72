#pragma once

#include <memory>
#include <utility>

namespace shadekiln::detail {

/// A shared pointer that a move copies, so that no handle is ever empty.
template <typename T>
class Shared {
public:
    explicit Shared(std::shared_ptr<T> pointer) : pointer_(std::move(pointer)) {}
    Shared(const Shared&) = default;
    Shared& operator=(const Shared&) = default;
    ~Shared() = default;

    T& operator*() const { return *pointer_; }
    T* operator->() const { return pointer_.get(); }

private:
    std::shared_ptr<T> pointer_;
};

}  // namespace shadekiln::detail
