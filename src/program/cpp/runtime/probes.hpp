/* What the rewriter makes a user's C++ program call. This comes before the program's first line. It
 * takes every value by reference, so the program sees no copy or move that is not its own. */
#ifndef RECTREE_PROBES_HPP
#define RECTREE_PROBES_HPP

/* The rewriter leaves a system header alone. */
#pragma GCC system_header

#if __cplusplus < 201703L
#pragma rectree refuses this dialect
#endif

namespace std
{
class exception;
}

extern "C" {
#include "probes.h"

#include "hooks.h"
}

#include "types.hpp"

#include "values.hpp"

namespace rectree
{

/* A probe has one place on the stack, which the runtime may know. */
struct pinned {
    pinned() = default;
    pinned(const pinned &) = delete;
    pinned &operator=(const pinned &) = delete;
};

/* A number or a pointer as it is now; and anything larger where it is. */
class snapshot : pinned
{
  public:
    rectree_object value{};

    snapshot() = default;

    template <class T> explicit snapshot(const T &variable) : value(rectree::object(variable))
    {
        constexpr int kind = kind_of<plain<T>>();
        if constexpr (kind == RECTREE_CONTAINER && has<owned_object, T>) {
            const typename T::element_type *pointer = variable.get();
            value = {&pointer, &owner_layout<T>};
            rectree_save(&value, bytes);
        } else if constexpr (is_number(kind) || kind == RECTREE_POINTER) {
            rectree_save(&value, bytes);
        }
    }

    /* Copies what `value` is now, or forgets it if it is no number or pointer. */
    void keep()
    {
        if (value.at && (is_number(value.layout->kind) || value.layout->kind == RECTREE_POINTER))
            rectree_save(&value, bytes);
        else
            value.at = nullptr;
    }

    /* A turn ends at a variable with no address, so one that cannot be shown is given as unset. */
    rectree_object in_turn()
    {
        if (value.layout->kind != RECTREE_OPAQUE)
            return value;
        rectree_blank(bytes, sizeof(int), false);
        return {bytes, layout<int>};
    }

  private:
    alignas(long double) char bytes[sizeof(long double)];
};

/* A local of an inner block. When that ends, it moves to its copy; or with none, it gives its place
 * back to the variable that it was hiding. */
class local : pinned
{
  public:
    local(rectree_object &its_place, rectree_object variable, snapshot *its_copy)
        : place(its_place), hidden(its_place), copy(its_copy)
    {
        place = variable;
    }

    ~local()
    {
        if (copy) {
            copy->value = place;
            copy->keep();
        }
        place = copy ? copy->value : hidden;
    }

  private:
    rectree_object &place, hidden;
    snapshot *copy;
};

/* Fills a local that has no initialiser and no constructor, so that no garbage is shown. */
template <class T> void blank(T &variable)
{
    using item = typename shape<T>::innermost;
    if constexpr (__is_trivial(T) && !is_same<T, const T>)
        rectree_blank(__builtin_addressof(variable), sizeof variable,
                      !is_same<T, item> && sizeof(item) == 1);
}

/* Around new T[n], and around a cast of what malloc gives. */
template <class T> T *block(T *first)
{
    rectree_block(const_cast<plain<T> *>(first), layout<typename shape<T>::innermost>);
    return first;
}

/* Around a `cin >> x` whose result the program does not look at. */
template <class Stream> void scanned(Stream &stream, int line)
{
    if (stream.fail() && stream.eof())
        rectree_scanned(-1, line);
}

/* What a function gives where its return is missing. */
template <class T> T missing(int function, int line)
{
    if constexpr (is_same<plain<T>, void>) {
        return;
    } else if constexpr (has<default_value, T>) {
        struct after_value {
            ~after_value()
            {
                rectree_fall_off(function, line);
            }
            int function, line;
        } note{function, line};
        return T();
    } else {
        __builtin_trap();
    }
}

/* A temporary, which is always true: `call(...) ? f(x) : throw 0` is just what f(x) is. */
class call : pinned
{
  public:
    template <int targets, int variables>
    call(int line, int use, const rectree_target (&to)[targets],
         const rectree_object (&turn)[variables])
        : announced{line, use, to, turn, 0, nullptr}
    {
        rectree_announce(&announced);
    }

    ~call()
    {
        rectree_withdraw(&announced);
    }

    explicit operator bool() const
    {
        return true;
    }

  private:
    rectree_call announced;
};

/* The first variable of every function. */
class body : pinned
{
  public:
    body(int function, int remark)
    {
        rectree_begin_body(&state, function, remark);
    }

    ~body()
    {
        rectree_end_body(&state);
    }

    /* The caller uses a result that was never built, if only to destroy it. */
    void fall_off(int function, int line)
    {
        state.result_is_unbuilt = true;
        rectree_fall_off(function, line);
    }

  private:
    rectree_body state;
};

/* The next one of a recorded function. */
class frame : pinned
{
  public:
    frame(int function, const rectree_object *given, int count, rectree_scope its_scope)
        : state(rectree_enter(function, given, count)), scope(its_scope)
    {
        rectree_begin_frame(&state, &scope);
    }

    ~frame()
    {
        rectree_end_frame(&state, &scope);
    }

    void end(int exit)
    {
        rectree_log_ending(&state, &scope, exit, 0, {});
    }

    void end(int exit, int line, rectree_object result)
    {
        rectree_log_ending(&state, &scope, exit, line, result);
    }

    /* Returns what `make` does, which is built in the caller's own place for it. It may set the
     * exit. */
    template <class Make> auto end_with(const int &exit, int line, Make make) -> decltype(make())
    {
        using Result = decltype(make());
        if constexpr (is_same<plain<Result>, void>) {
            make();
            end(exit);
        } else if constexpr (is_reference<Result>) {
            Result result = make();
            end(exit, line, rectree::object(result));
            return static_cast<Result>(result);
        } else if constexpr (has<moves, plain<Result>>) {
            return end_with_value<plain<Result>>(exit, line, make);
        } else {
            struct after_value {
                ~after_value()
                {
                    owner.end(exit, line, {"", layout<void>});
                }
                frame &owner;
                const int &exit;
                int line;
            } note{*this, exit, line};
            return make();
        }
    }

  private:
    /* g++ builds a variable in that place only if it is in the function's outermost block. */
    template <class Result, class Make> Result end_with_value(const int &exit, int line, Make &make)
    {
        Result result = make();
        end(exit, line, rectree::object(result));
        return result;
    }

    rectree_frame state;
    rectree_scope scope;
};

/* The message of the exception that is being handled, or "". It is compiled at the end of a unit,
 * which by then may have defined std::exception. */
template <class Exception> const char *exception_message()
{
    try {
        if constexpr (has<size, Exception>) {
            try {
                throw;
            } catch (const Exception &exception) {
                return exception.what();
            }
        }
        throw;
    } catch (const char *text) {
        return text ? text : "";
    } catch (...) {
        return "";
    }
}

/* These two fill in the runtime's tables as the program starts. */
template <class T> bool note_global(int index, const T &global) noexcept
{
    rectree_outers[index] = rectree::variable(global);
    return true;
}

template <class Enum, int count> bool name_values(const rectree_constant (&names)[count]) noexcept
{
    layout<Enum>->constants = names;
    layout<Enum>->count = count;
    return true;
}

} // namespace rectree

#endif
