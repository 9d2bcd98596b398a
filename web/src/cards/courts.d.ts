/** Made by `build/courts.ts`: by card, the address of its figure. */
declare module "virtual:courts" {
  const figures: Partial<Record<string, string>>;
  export default figures;
}
