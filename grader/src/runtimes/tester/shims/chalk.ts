// Jest's parts colour their messages. In the sandbox there is no terminal, so every colour is plain.
const plain: (text: unknown) => string = new Proxy((text: unknown) => String(text), { get: () => plain });

export default plain;
