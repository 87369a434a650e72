#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <ranges>
#include <type_traits>
#include <utility>

namespace shadekiln::hlsl {

/// The part of std::vector that lowering needs, without an allocation for up to N elements.
template <typename T, size_t N>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;

    SmallVector() = default;
    explicit SmallVector(size_t count, T value = {}) { resize(count, value); }
    SmallVector(std::initializer_list<T> items) { append(items); }
    template <std::forward_iterator Iterator>
    SmallVector(Iterator first, Iterator last) {
        append(std::ranges::subrange(first, last));
    }
    SmallVector(const SmallVector& other) { append(other); }
    SmallVector(SmallVector&& other) noexcept { take(other); }
    ~SmallVector() { release(); }

    SmallVector& operator=(SmallVector other) noexcept {
        release();
        take(other);
        return *this;
    }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T* data() { return data_; }
    const T* data() const { return data_; }
    T* begin() { return data_; }
    const T* begin() const { return data_; }
    T* end() { return data_ + size_; }
    const T* end() const { return data_ + size_; }
    T& operator[](size_t index) { return data_[index]; }
    const T& operator[](size_t index) const { return data_[index]; }
    const T& front() const { return data_[0]; }
    const T& back() const { return data_[size_ - 1]; }

    void reserve(size_t count) {
        if (count <= capacity_) return;
        const size_t capacity = std::max(count, 2 * capacity_);
        T* larger = std::allocator<T>().allocate(capacity);
        std::uninitialized_copy(begin(), end(), larger);
        release();
        data_ = larger;
        capacity_ = capacity;
    }

    void resize(size_t count, T value = {}) {
        reserve(count);
        for (size_t i = size_; i < count; ++i) std::construct_at(data_ + i, value);
        size_ = count;
    }

    void push_back(T value) { resize(size_ + 1, value); }  // NOLINT(readability-identifier-naming)

    /// The items must not be its own.
    template <typename Range>
    void append(const Range& items) {
        reserve(size_ + std::ranges::distance(items));
        for (const auto& item : items) std::construct_at(data_ + size_++, item);
    }

private:
    T* inlineData() { return reinterpret_cast<T*>(inline_.data()); }

    void release() {
        if (capacity_ > N) std::allocator<T>().deallocate(data_, capacity_);
    }

    /// This one must own no memory.
    void take(SmallVector& other) {
        size_ = std::exchange(other.size_, 0);
        capacity_ = std::exchange(other.capacity_, N);
        data_ = capacity_ > N ? other.data_ : inlineData();
        other.data_ = other.inlineData();
        if (capacity_ == N) inline_ = other.inline_;
    }

    alignas(T) std::array<std::byte, N * sizeof(T)> inline_;
    T* data_ = inlineData();
    size_t size_ = 0;
    size_t capacity_ = N;
};

}  // namespace shadekiln::hlsl
