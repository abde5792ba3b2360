/** Some of a chart's values, to go over its defaults. A list replaces the default whole, and `null` removes it. */
export type Overrides<T> = T extends readonly (infer Item)[]
  ? readonly Overrides<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Overrides<T[Key]> | null }
    : T;
