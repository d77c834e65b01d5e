[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Skulk.Unity.Editor")]
