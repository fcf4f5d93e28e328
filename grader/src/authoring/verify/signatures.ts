import ts from 'typescript';

const FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

export function isPublic({ valueDeclaration, name }: ts.Symbol): boolean {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return (
    (flags & ts.ModifierFlags.NonPublicAccessibilityModifier) === 0 &&
    !name.startsWith('#') &&
    name !== 'prototype'
  );
}

/** Compares what the starter declares with what the solution does, when both are in one program. */
export class Signatures {
  constructor(private readonly checker: ts.TypeChecker) {}

  /** Each way in which a stub and its model differ, as a phrase such as "f is A in the starter, but B in the solution". */
  differences(name: string, stub: ts.Symbol, model: ts.Symbol): string[] {
    if (!(stub.flags & ts.SymbolFlags.Value)) {
      const [a, b] = [stub, model].map((symbol) => this.checker.getDeclaredTypeOfSymbol(symbol));
      if (stub.flags & ts.SymbolFlags.Interface) return this.memberDifferences(name, a, b);
      const [first, second] = [a, b].map((type) => this.show(type, ts.TypeFormatFlags.InTypeAlias));
      return first === second || this.areAssignable(a, b) ? [] : [this.phrase(name, first, second)];
    }
    const [a, b] = [stub, model].map((symbol) => this.checker.getTypeOfSymbol(symbol));
    if (!(stub.flags & model.flags & ts.SymbolFlags.Class)) {
      return this.areAlike(a, b) ? [] : [this.phrase(name, this.show(a), this.show(b))];
    }
    const constructors = [a, b].map((type) => type.getConstructSignatures());
    const [first, second] = constructors.map((all) =>
      all.map((one) => this.checker.signatureToString(one)).join(' or '),
    );
    const [instance, modelInstance] = [stub, model].map((symbol) =>
      this.checker.getDeclaredTypeOfSymbol(symbol),
    );
    return [
      ...(this.haveSameSignatures(constructors[0], constructors[1])
        ? []
        : [this.phrase(`new ${name}`, first, second)]),
      ...this.memberDifferences(name, a, b),
      ...this.memberDifferences(name, instance, modelInstance),
    ];
  }

  private memberDifferences(owner: string, stub: ts.Type, model: ts.Type): string[] {
    return stub
      .getProperties()
      .filter(isPublic)
      .flatMap((member) => {
        const other = model.getProperties().find(({ name }) => name === member.name);
        if (other === undefined || !isPublic(other))
          return [`${owner}.${member.name} is in the starter, but not in the solution`];
        const [a, b] = [member, other].map((symbol) => this.checker.getTypeOfSymbol(symbol));
        return this.areAlike(a, b)
          ? []
          : [this.phrase(`${owner}.${member.name}`, this.show(a), this.show(b))];
      });
  }

  private phrase(name: string, stub: string, model: string): string {
    return `${name} is ${stub} in the starter, but ${model} in the solution`;
  }

  private show(type: ts.Type, flags = 0): string {
    return this.checker.typeToString(type, undefined, FULL | flags);
  }

  private areAssignable(a: ts.Type, b: ts.Type): boolean {
    const isAny = (type: ts.Type): boolean => (type.flags & ts.TypeFlags.Any) !== 0;
    return (
      isAny(a) === isAny(b) && this.checker.isTypeAssignableTo(a, b) && this.checker.isTypeAssignableTo(b, a)
    );
  }

  /** Two classes with private fields are never assignable, so types that read the same are the same. */
  private areSame(a: ts.Type, b: ts.Type): boolean {
    return this.show(a) === this.show(b) || this.areAssignable(a, b);
  }

  private areAlike(a: ts.Type, b: ts.Type): boolean {
    const [calls, modelCalls] = [a, b].map((type) => type.getCallSignatures());
    if (calls.length + modelCalls.length > 0) return this.haveSameSignatures(calls, modelCalls);
    // A constant may be left for the student to fill in, so its value is no part of its signature.
    return this.areSame(this.checker.getBaseTypeOfLiteralType(a), this.checker.getBaseTypeOfLiteralType(b));
  }

  private haveSameSignatures(stubs: readonly ts.Signature[], models: readonly ts.Signature[]): boolean {
    const parameters = ({ parameters: all }: ts.Signature): { type: ts.Type; form: string }[] =>
      all.map((symbol) => {
        const node = symbol.valueDeclaration as ts.ParameterDeclaration;
        const form = node.dotDotDotToken
          ? 'rest'
          : this.checker.isOptionalParameter(node)
            ? 'optional'
            : 'required';
        const type = this.checker.getTypeOfSymbol(symbol);
        return { type: form === 'optional' ? type.getNonNullableType() : type, form };
      });
    const isSame = (stub: ts.Signature, model: ts.Signature): boolean => {
      const [a, b] = [parameters(stub), parameters(model)];
      return (
        a.length === b.length &&
        a.every(({ type, form }, index) => form === b[index].form && this.areSame(type, b[index].type)) &&
        this.areSame(stub.getReturnType(), model.getReturnType())
      );
    };
    return stubs.length === models.length && stubs.every((stub, index) => isSame(stub, models[index]));
  }
}
