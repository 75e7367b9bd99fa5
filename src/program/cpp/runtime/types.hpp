/* Questions about C++ types. No header of the library is included: it would bring names that the
 * program may use for its own, and come before the program's own settings, such as _GLIBCXX_DEBUG.
 * So a type of the library is told by its members. */
#ifndef RECTREE_TYPES_HPP
#define RECTREE_TYPES_HPP

namespace rectree
{

class members;

/* Only for use in decltype. */
template <class T> const T &a();
template <class T> T &&a_temporary();
members &a_list();

template <class T> using same = T;

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;

template <class T> constexpr bool is_reference = false;
template <class T> constexpr bool is_reference<T &> = true;
template <class T> constexpr bool is_reference<T &&> = true;

/* What a type is built from: `item` for a pointer or an array, and `innermost` for the int of
 * int[3][3]. */
template <class T> struct shape {
    static constexpr int kind = RECTREE_OPAQUE;
    using innermost = T;
};
template <class T> struct shape<T *> {
    static constexpr int kind = RECTREE_POINTER;
    using item = T;
    using innermost = T *;
};
template <class T, unsigned long length> struct shape<T[length]> {
    static constexpr int kind = RECTREE_ARRAY;
    using item = T;
    using innermost = typename shape<T>::innermost;
};

/* Without const and volatile. */
template <class T> struct unqualified {
    using type = T;
};
template <class T> struct unqualified<const T> : unqualified<T> {
};
template <class T> struct unqualified<volatile T> : unqualified<T> {
};
template <class T> struct unqualified<const volatile T> : unqualified<T> {
};
template <class T> using plain = typename unqualified<T>::type;

/* has<size, T> is whether size<T> is a type; and likewise for each trait below. */
template <template <class> class Trait, class T, class = void> constexpr bool has = false;
template <template <class> class Trait, class T>
constexpr bool has<Trait, T, decltype(void(sizeof(Trait<T> *)))> = true;

template <class T> using size = decltype(sizeof(T));
template <class T> using arithmetic = decltype(a<T>() * a<T>());
template <class T> using default_value = decltype(void(T()));
template <class T> using moves = decltype(void(T(a_temporary<T>())));

template <class T> using own_members = decltype(a<T>().rectree_members(a_list()));
template <class T> using items = decltype(void(a<T>().begin()), a<T>().size());
template <class T> using characters = decltype(T::traits_type::length(a<T>().data()));
template <class T> using adjacent_items = decltype(void(*a<T>().data()));
template <class T> using keys = typename T::key_type;
template <class T> using mapped_values = decltype(void(a<T>().at(a<keys<T>>())));
template <class T> using inner_container = typename T::container_type;
template <class T> using owned_object = decltype(a<T>().get() == a<typename T::element_type *>());
template <class T> using subscripts = decltype(void(a<T>()[0]));
template <class T> using optional_value = decltype(a<T>().has_value(), void(*a<T>()));
template <class T> using alternatives = decltype(a<T>().valueless_by_exception());

/* So that get<0>(tuple) is read as a template, and found beside the tuple. */
template <int> void get();
template <class T> using numbered_parts = decltype(void(get<0>(a<T>())));

template <class T> constexpr int part_count = 0;
template <template <class...> class Tuple, class... Parts>
constexpr int part_count<Tuple<Parts...>> = sizeof...(Parts);

template <class T> constexpr bool is_tuple()
{
    if constexpr (part_count < T >> 0 && !has<alternatives, T>)
        return has<numbered_parts, T>;
    else
        return false;
}

template <class T> constexpr int class_kind()
{
    if constexpr (has<own_members, T>)
        return RECTREE_STRUCT;
    else if constexpr (has<items, T> || has<inner_container, T> || has<owned_object, T> ||
                       has<optional_value, T>)
        return RECTREE_CONTAINER;
    else
        return is_tuple<T>() ? RECTREE_CONTAINER : RECTREE_OPAQUE;
}

template <class T> constexpr int number_kind()
{
    return is_same<T, bool>   ? RECTREE_BOOLEAN
           : is_same<T, char> ? RECTREE_CHARACTER
           : T(1) / T(2) > 0  ? RECTREE_REAL
           : T(-1) < T(0)     ? RECTREE_SIGNED
                              : RECTREE_UNSIGNED;
}

/* Of a plain type. Only a function's cannot be made const. */
template <class T> constexpr int kind_of()
{
    if constexpr (is_same<T, const T>)
        return RECTREE_FUNCTION;
    else if constexpr (!has<size, T> || __is_union(T))
        return RECTREE_OPAQUE;
    else if constexpr (__is_class(T))
        return class_kind<T>();
    else if constexpr (__is_enum(T))
        return static_cast<__underlying_type(T)>(-1) < 0 ? RECTREE_SIGNED : RECTREE_UNSIGNED;
    else if constexpr (has<arithmetic, T>)
        return number_kind<T>();
    else
        return shape<T>::kind;
}

constexpr bool is_number(int kind)
{
    return kind >= RECTREE_SIGNED && kind <= RECTREE_REAL;
}

} // namespace rectree

#endif
