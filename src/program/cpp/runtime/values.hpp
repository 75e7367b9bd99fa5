/* Describes C++ values to the runtime. Only the compiler knows what a template's T is, so layouts
 * come from templates too. No function of the program's own is ever called: names are qualified
 * where one of its functions could be found in place of ours. */
#ifndef RECTREE_VALUES_HPP
#define RECTREE_VALUES_HPP

namespace rectree
{

template <class T> constexpr rectree_layout describe();
template <class T> void spell(rectree_walk *w, const void *at, unsigned id);

/* It is not constant, since an enum's gets its names as the program starts. */
template <class T> inline rectree_layout plain_layout = describe<T>();
template <class T> constexpr rectree_layout *layout = &plain_layout<plain<T>>;

template <class T> constexpr bool is_node()
{
    if constexpr (has<own_members, T>)
        return is_same<own_members<T>, bool>;
    else
        return false;
}

template <class T> constexpr rectree_layout describe()
{
    constexpr int kind = kind_of<T>();
    rectree_layout result{};
    result.kind = kind;
    result.flat = is_number(kind_of<typename shape<T>::innermost>());
    if constexpr (kind != RECTREE_FUNCTION && has<size, T>)
        result.size = sizeof(T);
    if constexpr (kind == RECTREE_ARRAY || kind == RECTREE_POINTER)
        result.item = layout<typename shape<T>::item>;
    if constexpr (kind == RECTREE_POINTER)
        result.to_node = is_node<typename shape<T>::item>();
    if constexpr (kind == RECTREE_STRUCT || kind == RECTREE_CONTAINER) {
        result.spell = spell<T>;
        result.type = sizeof(T);
    }
    return result;
}

/* Of what a smart pointer holds, which is known to be one object unless it is an array's. */
template <class Pointer> constexpr rectree_layout describe_owner()
{
    rectree_layout result = describe<typename Pointer::element_type *>();
    result.to_node = !has<subscripts, Pointer>;
    return result;
}
template <class Pointer> inline rectree_layout owner_layout = describe_owner<Pointer>();

template <class T> rectree_object object(const T &value)
{
    if constexpr (kind_of<plain<T>>() == RECTREE_FUNCTION)
        return {"", layout<void>};
    else
        return {__builtin_addressof(value), layout<T>};
}

/* A variable that cannot be shown, such as a stream or an iterator, is left out. */
template <class T> rectree_object variable(const T &value)
{
    return kind_of<plain<T>>() == RECTREE_OPAQUE ? rectree_object{} : rectree::object(value);
}

/* The rewriter gives each of the program's classes a rectree_members, which fills in one of these,
 * and which returns a bool if the class links to its own kind. */
class members
{
  public:
    const char *type = "";

    template <class T> void add(const char *name, const T &value)
    {
        if (count < RECTREE_MOST_FIELDS)
            all[count++] = {name, rectree::object(value), 0};
    }

    void add_bits(const char *name, long long value)
    {
        if (count < RECTREE_MOST_FIELDS) {
            all[count].bits = value;
            all[count].name = name;
            all[count].value = rectree::object(all[count].bits);
            count++;
        }
    }

    template <class Base> void add_base(const char *name, const Base &base)
    {
        if constexpr (has<own_members, Base>)
            base.rectree_members(*this);
        else if constexpr (kind_of<Base>() != RECTREE_OPAQUE)
            add(name, base);
    }

    void spell(rectree_walk *w, unsigned id) const
    {
        rectree_spell_record(w, id, type, all, count);
    }

  private:
    rectree_member all[RECTREE_MOST_FIELDS];
    int count = 0;
};

template <class T> void spell_items(rectree_walk *w, const T &container)
{
    constexpr rectree_collection kind = has<mapped_values, T> ? RECTREE_MAP
                                        : has<keys, T>        ? RECTREE_SET
                                                              : RECTREE_LIST;
    long count = static_cast<long>(container.size()), shown = rectree_begin_items(w, kind, count);
    auto at = container.begin();
    for (long i = 0; i < shown; ++i, ++at) {
        const typename T::value_type &item = *at;
        if constexpr (kind == RECTREE_MAP) {
            rectree_spell_part(w, rectree::object(item.first));
            rectree_spell_part(w, rectree::object(item.second));
        } else {
            rectree_spell_part(w, rectree::object(item));
        }
    }
    rectree_end_items(kind, shown, count);
}

template <int first, class T> void spell_parts(rectree_walk *w, const T &tuple)
{
    if constexpr (first < part_count<T>) {
        rectree_spell_part(w, rectree::object(get<first>(tuple)));
        rectree::spell_parts<first + 1>(w, tuple);
    }
}

/* A stack or a queue shows its container only to a class that is derived from it. */
template <class Adaptor> struct opened : Adaptor {
    static const typename Adaptor::container_type &container_of(const Adaptor &adaptor)
    {
        return adaptor.*&opened::c;
    }
};

template <class T> void spell_container(rectree_walk *w, const T &container)
{
    using item = typename T::value_type;
    long count = static_cast<long>(container.size());
    if constexpr (has<characters, T> && is_same<item, char>)
        rectree_spell_string(w, container.data(), count);
    else if constexpr (has<adjacent_items, T>)
        rectree_spell_array(w, {container.data(), layout<item>}, count);
    else
        rectree::spell_items(w, container);
}

template <class T> void spell(rectree_walk *w, const void *at, unsigned id)
{
    const T &value = *static_cast<const T *>(at);
    if constexpr (has<own_members, T>) {
        members list;
        value.rectree_members(list);
        list.spell(w, id);
    } else if constexpr (has<items, T>) {
        rectree::spell_container(w, value);
    } else if constexpr (has<inner_container, T>) {
        rectree::spell_container(w, opened<T>::container_of(value));
    } else if constexpr (has<owned_object, T>) {
        const typename T::element_type *pointer = value.get();
        rectree_spell_part(w, {&pointer, &owner_layout<T>});
    } else if constexpr (!has<optional_value, T>) {
        rectree_begin_items(w, RECTREE_TUPLE, part_count<T>);
        rectree::spell_parts<0>(w, value);
    } else if (value.has_value()) {
        rectree_spell_part(w, rectree::object(*value));
    } else {
        rectree_spell_word("nullopt");
    }
}

} // namespace rectree

#endif
